import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, printable } from "@deckwright/engine";
import { Command } from "commander";
import { generateProject } from "./generate.ts";
import { type AppRequest, readIdentity } from "./identity.ts";

const WEB_FOLDER = fileURLToPath(new URL("../../../dist/web", import.meta.url));

const command = new Command("pnpm android")
  .description("generate the Android project that shows your server's app")
  .requiredOption("--domain <NAME>", "where the app is served over HTTPS, such as cards.example.com")
  .requiredOption("--out <DIR>", "a new or empty folder")
  .option("--package <ID>", "the package id (default: the domain reversed, then .twa)")
  .option("--name <TEXT>", "the app's name (default: Deckwright)")
  .option("--app-version <X.Y.Z>", "raise it for every upload (default: 1.0.0)");

const request = command.parse().opts<AppRequest & { out: string }>();
try {
  const identity = readIdentity(request);
  // pnpm runs scripts in the project's root, and names the user's folder in INIT_CWD.
  const out = resolve(process.env.INIT_CWD ?? "", request.out);
  await generateProject(identity, WEB_FOLDER, out);
  console.log(`Wrote ${identity.packageId} ${identity.appVersion}, for https://${identity.host}, to ${printable(out)}`);
  console.log("docs/hosting.md says how to build, sign and publish it.");
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  command.error(`error: ${error.message}`);
}
