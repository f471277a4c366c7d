import { InputError } from "@deckwright/engine";
import { MAX_SHEET_BYTES } from "../limits.ts";
import { blame } from "../problems.ts";
import { type Book, type HeaderScore, SAVE_AS } from "./book.ts";
import { readDelimited } from "./delimited.ts";
import { decodeText } from "./encoding.ts";

const FOREIGN_BYTES: readonly (readonly [string, string])[] = [
  ["\xd0\xcf\x11\xe0", `It is an old Excel file (.xls), or a workbook with a password. ${SAVE_AS}`],
  ["%PDF", "It is a PDF. Save the spreadsheet that it came from as .xlsx or .csv."],
  ["\x1f\x8b", "It is compressed with gzip. Unpack it first."],
  ["\x89PNG", "It is a picture, not a sheet."],
  ["\xff\xd8\xff", "It is a picture, not a sheet."],
  ["SQLite format", "It is a database. Export its table of cards as CSV."],
  ["{\\rtf", "It is rich text. Save it as plain text or CSV."],
];

const FOREIGN_TEXT: readonly (readonly [RegExp, string])[] = [
  [/^\s*<(\?xml|!doctype|html|table|meta)/i, `It is a web page or XML, not a sheet. ${SAVE_AS}`],
  [/^\s*\{[^{}]*"doc_id"/, `It is only a link to an online sheet. ${SAVE_AS}`],
  [/^version https:\/\/git-lfs/, "It is a Git LFS pointer. Fetch the file with git lfs pull."],
];

export const extensionOf = (fileName: string): string => /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? "";

async function open(bytes: Uint8Array, fileName: string, score: HeaderScore): Promise<Book> {
  if (bytes.length > MAX_SHEET_BYTES) throw new InputError(`A sheet is ${MAX_SHEET_BYTES} bytes at most.`);
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (start.startsWith("PK\x03\x04")) return (await import("./xlsx/read.ts")).readXlsx(bytes);
  const foreign = FOREIGN_BYTES.find(([magic]) => start.startsWith(magic));
  if (foreign) throw new InputError(foreign[1]);
  const decoded = decodeText(bytes);
  const head = decoded.text.slice(0, 2000);
  const other = FOREIGN_TEXT.find(([pattern]) => pattern.test(head));
  if (other) throw new InputError(other[1]);
  // A title such as "[Draft] Spring set" starts with a bracket too.
  const opening =
    extensionOf(fileName) === "json" ? /^\s*([[{]|\/[/*]|```)/ : /^\s*(```json\s*)?(\{\s*["}]|\[\s*[[{\]])/;
  return opening.test(head) ? (await import("./json.ts")).readJson(decoded) : readDelimited(decoded, score);
}

/** Tells the format from the bytes, as files are often misnamed. Throws an InputError. */
export function openBook(bytes: Uint8Array, fileName: string, score: HeaderScore): Promise<Book> {
  return open(bytes, fileName, score).catch((error: unknown) => blame(fileName, error));
}
