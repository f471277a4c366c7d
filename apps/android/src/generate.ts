// Bubblewrap's own index loads Google's API client, which is not installed, so its parts are imported one by one.
import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fetchUtils } from "@bubblewrap/core/dist/lib/FetchUtils.js";
import { ConsoleLog } from "@bubblewrap/core/dist/lib/Log.js";
import { TwaGenerator } from "@bubblewrap/core/dist/lib/TwaGenerator.js";
import { TwaManifest } from "@bubblewrap/core/dist/lib/TwaManifest.js";
import { InputError, messageOf, printable } from "@deckwright/engine";
import type { Identity } from "./identity.ts";

const WEB_MANIFEST = "manifest.webmanifest";

async function claimFolder(out: string): Promise<void> {
  try {
    await mkdir(out, { recursive: true });
    if ((await readdir(out)).length > 0) throw new Error("it is not empty");
  } catch (error) {
    throw new InputError(`Cannot write to "${printable(out)}": ${messageOf(error)}. Give --out a new or empty folder.`);
  }
}

/** Bubblewrap downloads the icons and the manifest from the site, which need not exist yet. It gets ours instead. */
function answerFrom(webFolder: string): void {
  async function fetch(url: string): Promise<Response> {
    const type = url.endsWith(".png") ? "image/png" : "application/manifest+json";
    const bytes = await readFile(join(webFolder, new URL(url).pathname));
    return new Response(new Uint8Array(bytes), { headers: { "content-type": type } });
  }
  Object.assign(fetchUtils, { fetch });
}

/** Writes a Trusted Web Activity project, from the built app in `webFolder`. Throws an InputError. */
export async function generateProject(identity: Identity, webFolder: string, out: string): Promise<void> {
  const web = JSON.parse(await readFile(join(webFolder, WEB_MANIFEST), "utf8")) as Record<string, string>;
  const site = `https://${identity.host}/`;
  const manifest = new TwaManifest({
    ...identity,
    startUrl: "/",
    fullScopeUrl: site,
    webManifestUrl: site + WEB_MANIFEST,
    iconUrl: `${site}icon-512.png`,
    maskableIconUrl: `${site}icon-maskable.png`,
    themeColor: web.theme_color,
    themeColorDark: web.theme_color,
    navigationColor: web.theme_color,
    navigationColorDark: web.theme_color,
    backgroundColor: web.background_color,
    enableNotifications: false,
    splashScreenFadeOutDuration: 300,
    signingKey: { path: "./upload.keystore", alias: "upload" },
    generatorApp: "deckwright",
  });
  await claimFolder(out);
  answerFrom(webFolder);
  await new TwaGenerator().createTwaProject(out, manifest, new ConsoleLog("android"));
  await manifest.saveToFile(join(out, "twa-manifest.json"));
}
