import { basename, dirname } from "node:path";
import { InputError, quote } from "@deckwright/engine";
import compression from "compression";
import express, { type Response, Router } from "express";
import type { Limits } from "../../limits.ts";
import { privacyPage } from "./privacy.ts";

export interface AndroidOptions {
  /** The Android app that may show this site without a browser's bar. */
  readonly androidPackage?: string;
  /** Of the certificates that sign it. */
  readonly androidFingerprints?: readonly string[];
}

const PACKAGE = /^[a-z]\w*(\.[a-z]\w*)+$/i;
const FINGERPRINT = /^[0-9a-f]{2}(:?[0-9a-f]{2}){31}$/i;

/** Android matches only capitals with colons. */
function tidyFingerprint(text: string): string {
  if (FINGERPRINT.test(text)) return text.toUpperCase().replace(/(\w\w):?(?!$)/g, "$1:");
  throw new InputError(
    `--android-fingerprints takes SHA-256 fingerprints, 32 pairs of hex digits, not ${quote(text)}.`,
  );
}

/** The Digital Asset Links statement, or null if no app is named. Throws an InputError. */
function assetLinksOf({ androidPackage, androidFingerprints = [] }: AndroidOptions): object[] | null {
  if (androidPackage === undefined && androidFingerprints.length === 0) return null;
  if (androidPackage === undefined || androidFingerprints.length === 0) {
    throw new InputError("--android-package and --android-fingerprints go together. Give both, or neither.");
  }
  if (!PACKAGE.test(androidPackage)) {
    throw new InputError(`--android-package takes a name such as com.example.cards, not ${quote(androidPackage)}.`);
  }
  const target = {
    namespace: "android_app",
    package_name: androidPackage,
    sha256_cert_fingerprints: androidFingerprints.map(tidyFingerprint),
  };
  return [{ relation: ["delegate_permission/common.handle_all_urls"], target }];
}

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
