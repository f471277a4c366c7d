import { InputError } from "@deckwright/engine";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString, windows1252toString } from "@exodus/bytes/single-byte.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  readonly hasMark: boolean;
}

const MARK = "\ufeff";

/**
 * Without a mark, UTF-16 shows in the zero beside each Latin letter. Statistical detectors fail on files as short as
 * sheets: they miss UTF-16 or swap its bytes, and take UTF-8 with one accent for Latin-1.
 */
function unmarkedEncoding(bytes: Uint8Array): Encoding {
  const head = bytes.subarray(0, 200);
  const isZeroAt = (side: number): boolean =>
    head.filter((byte, i) => byte === 0 && i % 2 === side).length > head.length / 4;
  return isZeroAt(1) ? "utf-16le" : isZeroAt(0) ? "utf-16be" : "utf-8";
}

function decodeAny(bytes: Uint8Array): Decoded {
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? unmarkedEncoding(bytes);
  const hasMark = marked !== null;
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding, hasMark };
  } catch {
    if (encoding === "utf-8" && !hasMark)
      return { text: windows1252toString(bytes), encoding: "windows-1252", hasMark };
    throw new InputError("Its text is damaged, cut short or in two encodings. Save it again as UTF-8.");
  }
}

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Throws an InputError. */
export function decodeText(bytes: Uint8Array): Decoded {
  const decoded = decodeAny(bytes);
  if (decoded.text.includes("\0")) {
    throw new InputError("It holds NUL characters, which text does not. If it is the right file, save it as UTF-8.");
  }
  return decoded;
}

export function encodeText({ text, encoding, hasMark }: Decoded): Uint8Array {
  const whole = hasMark ? MARK + text : text;
  if (encoding === "utf-8") return new TextEncoder().encode(whole);
  if (encoding === "utf-16le") return utf16fromString(whole, "uint8-le");
  if (encoding === "utf-16be") return utf16fromString(whole, "uint8-be");
  try {
    return windows1252fromString(whole);
  } catch {
    throw new InputError("The new text has a character that Windows-1252 lacks. Save the sheet as UTF-8 first.");
  }
}

export function encodingNotices({ encoding }: Decoded): string[] {
  return encoding === "windows-1252"
    ? ["It is not UTF-8, so it was read as Windows-1252. If names look wrong, save it as UTF-8."]
    : [];
}
