import { basename, dirname } from "node:path";
import compression from "compression";
import express, { type Response, Router } from "express";
import type { Limits } from "../../limits.ts";
import { type AndroidOptions, assetLinksOf } from "./asset-links.ts";
import { privacyPage } from "./privacy.ts";

export interface SiteOptions extends AndroidOptions {
  /** How to reach the operator, for the privacy page. */
  readonly contact?: string;
}

/** The names in assets/ hold a hash of the content. All else must be asked for anew, or no update would be seen. */
function setCaching(response: Response, path: string): void {
  const isHashed = basename(dirname(path)) === "assets";
  response.set("Cache-Control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
}

// Express tells versions apart by size and date, which two releases can share where a build fixes its dates.
const STATIC = { setHeaders: setCaching, etag: false, lastModified: false };

/** The app, the playground's files, and the pages that Google Play asks for. Throws an InputError. */
export function siteRoutes(folder: (name: string) => string, limits: Limits, options: SiteOptions): Router {
  const assetLinks = assetLinksOf(options);
  const privacy = privacyPage(limits, options.contact);
  const router = Router().use(compression());
  if (assetLinks !== null) {
    router.get("/.well-known/assetlinks.json", (_, response) => {
      response.set("Cache-Control", "no-cache").json(assetLinks);
    });
  }
  return router
    .get("/privacy.html", (_, response) => void response.set("Cache-Control", "no-cache").send(privacy))
    .use("/playground", express.static(folder("playground"), STATIC))
    .use(express.static(folder("web"), STATIC));
}
