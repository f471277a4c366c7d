import { once } from "node:events";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { ConsoleLog, fetchUtils, TwaGenerator, TwaManifest } from "@bubblewrap/core";
import { InputError, messageOf, printable } from "@deckwright/engine";
import type { Identity } from "./identity.ts";

const WEB_MANIFEST = "manifest.webmanifest";
const ICON = "icon-512.png";
const MASKABLE_ICON = "icon-maskable.png";

async function claimFolder(out: string): Promise<void> {
  try {
    await mkdir(out, { recursive: true });
    if ((await readdir(out)).length > 0) throw new Error("it is not empty");
  } catch (error) {
    throw new InputError(`Cannot write to "${printable(out)}": ${messageOf(error)}. Give --out a new or empty folder.`);
  }
}

/** Bubblewrap can only download the icons and the manifest, and the site need not exist yet, so they are served here. */
async function whileServing(webFolder: string, work: (site: string) => Promise<void>): Promise<void> {
  const files = new Map<string | undefined, Buffer>();
  for (const name of [WEB_MANIFEST, ICON, MASKABLE_ICON]) files.set(`/${name}`, await readFile(join(webFolder, name)));
  const server = createServer(({ url }, response) => {
    const type = url?.endsWith(".png") ? "image/png" : "application/manifest+json";
    response.writeHead(files.has(url) ? 200 : 404, { "content-type": type, connection: "close" }).end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close();
  }
}

/** Writes a Trusted Web Activity project, from the built app in `webFolder`. Throws an InputError. */
export async function generateProject(identity: Identity, webFolder: string, out: string): Promise<void> {
  const web = JSON.parse(await readFile(join(webFolder, WEB_MANIFEST), "utf8")) as Record<string, string>;
  const site = `https://${identity.host}/`;
  const manifestFor = (files: string): TwaManifest =>
    new TwaManifest({
      ...identity,
      startUrl: "/",
      fullScopeUrl: site,
      webManifestUrl: files + WEB_MANIFEST,
      iconUrl: files + ICON,
      maskableIconUrl: files + MASKABLE_ICON,
      themeColor: web.theme_color,
      themeColorDark: web.theme_color,
      navigationColor: web.theme_color,
      navigationColorDark: web.theme_color,
      backgroundColor: web.background_color,
      enableNotifications: false,
      splashScreenFadeOutDuration: 300,
      signingKey: { path: "../upload.keystore", alias: "upload" },
      generatorApp: "deckwright",
    });
  await claimFolder(out);
  // The default engine never lets the process end.
  fetchUtils.setFetchEngine("node-fetch");
  await whileServing(webFolder, async (local) => {
    await new TwaGenerator().createTwaProject(out, manifestFor(local), new ConsoleLog("android"));
    // The app records where its web manifest came from.
    const gradle = join(out, "app/build.gradle");
    await writeFile(gradle, (await readFile(gradle, "utf8")).replaceAll(local, site));
  });
  await manifestFor(site).saveToFile(join(out, "twa-manifest.json"));
}
