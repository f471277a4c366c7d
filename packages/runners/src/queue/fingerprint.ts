declare const BUILT_FINGERPRINT: string;

/** A hash of all the code that plays and tallies matches, which scripts/bundle.mjs works out. */
export function builtFingerprint(): string {
  return BUILT_FINGERPRINT;
}
