import { InputError } from "@deckwright/engine";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  readonly hasMark: boolean;
}

const MARK = "\ufeff";
/** Bytes 0x80 to 0x9f. Some releases of Node decode Windows-1252 as Latin-1, which lacks them. */
const WINDOWS_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const WINDOWS_1252 = Array.from({ length: 256 }, (_, byte) => WINDOWS_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte));

function unicodeOf(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, UTF-16 shows in the zero that each Latin letter has on one side.
  const head = bytes.subarray(0, 200);
  const zeros = (side: number): number => head.filter((byte, i) => byte === 0 && i % 2 === side).length;
  if (zeros(1) > head.length / 4) return "utf-16le";
  return zeros(0) > head.length / 4 ? "utf-16be" : "utf-8";
}

function decodeAny(bytes: Uint8Array): Decoded {
  const encoding = unicodeOf(bytes);
  try {
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    return { text: text.replace(/^\ufeff/, ""), encoding, hasMark: text.startsWith(MARK) };
  } catch {
    if (encoding !== "utf-8" || (bytes[0] === 0xef && bytes[1] === 0xbb)) {
      throw new InputError("Its text is damaged, cut short or in two encodings. Save it again as UTF-8.");
    }
    return { text: Array.from(bytes, (byte) => WINDOWS_1252[byte]).join(""), encoding: "windows-1252", hasMark: false };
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
  if (encoding === "windows-1252") {
    return Uint8Array.from(whole, (character) => {
      const byte = WINDOWS_1252.indexOf(character);
      if (byte < 0) throw new InputError(`Windows-1252 has no "${character}". Save the sheet as UTF-8 first.`);
      return byte;
    });
  }
  const view = new DataView(new ArrayBuffer(whole.length * 2));
  for (let i = 0; i < whole.length; i++) view.setUint16(i * 2, whole.charCodeAt(i), encoding === "utf-16le");
  return new Uint8Array(view.buffer);
}

export function encodingNotices({ encoding }: Decoded): string[] {
  return encoding === "windows-1252"
    ? ["It is not UTF-8, so it was read as Windows-1252. If names look wrong, save it as UTF-8."]
    : [];
}
