import { unzipSync } from "fflate";
import writeXlsxFile from "write-excel-file/universal";
import type { Value } from "../book.ts";
import { escapeControls } from "./xml.ts";
import { pack } from "./zip.ts";

const MIN_WIDTH = 6;
const MAX_WIDTH = 50;

/** A new workbook with one tab, and columns as wide as their text. */
export async function writeXlsx(rows: readonly (readonly (Value | null)[])[]): Promise<Uint8Array> {
  const widths: number[] = [];
  const cells = rows.map((values) =>
    values.map((value, column) => {
      widths[column] = Math.max(widths[column] ?? MIN_WIDTH, Math.min(MAX_WIDTH, String(value ?? "").length + 2));
      // The library would drop control characters, and leave a literal _x0041_ to be read as "A".
      return typeof value === "string" ? escapeControls(value) : value;
    }),
  );
  const file = await writeXlsxFile(cells, { sheet: "Cards", columns: widths.map((width) => ({ width })) }).toBlob();
  // Packed again, as the library stamps each part with the time.
  return pack(unzipSync(new Uint8Array(await file.arrayBuffer())));
}
