import { InputError, quote } from "@deckwright/engine";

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
export function assetLinksOf({ androidPackage, androidFingerprints = [] }: AndroidOptions): object[] | null {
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
