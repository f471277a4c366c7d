import type { Random } from "@deckwright/engine";
import { csvText } from "@deckwright/sheets";
import { writeBook } from "@deckwright/sheets/testing";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { oneIn } from "../target.ts";
import { anyText, mutateBytes, mutateText, mutateValue } from "./mutate.ts";

export type Rows = (string | number | boolean)[][];

export interface SheetFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const FORMATS = ["csv", "tsv", "json", "xlsx"] as const;

/** A fixed date keeps a case's bytes the same from run to run. */
export const zip = (parts: Record<string, Uint8Array>, level: 0 | 1 = 0): Uint8Array =>
  zipSync(parts, { level, mtime: "2020-01-01" });

function mutateCells(random: Random, rows: Rows): Rows {
  const copy = rows.map((row) => [...row]);
  for (let left = random.below(3); left > 0; left--) {
    const row = oneIn(random, 4) ? copy[0] : random.pick(copy);
    const at = random.below(row.length + 1);
    row[at] = random.pick([anyText(random), mutateText(random, String(row[at] ?? "")), random.pick(random.pick(rows))]);
  }
  return copy;
}

function mutateWorkbook(random: Random, bytes: Uint8Array): Uint8Array {
  const parts = unzipSync(bytes);
  const paths = Object.keys(parts);
  const path = random.pick(oneIn(random, 3) ? paths : paths.filter((each) => each.includes("worksheets/")));
  parts[path] = strToU8(mutateText(random, strFromU8(parts[path])));
  return zip(parts);
}

/** The table in any format, injured in its cells, its syntax or its bytes. */
export async function mutatedFile(random: Random, good: Rows): Promise<SheetFile> {
  const format = random.pick(FORMATS);
  const name = `cards.${format}`;
  const rows = mutateCells(random, good);
  const written =
    format === "csv" ? strToU8(csvText(rows, random.pick([",", ";", "|"]))) : await writeBook(format, rows);
  const bytes = format === "xlsx" ? zip(unzipSync(written)) : written;
  if (oneIn(random, 3)) return { name, bytes };
  if (oneIn(random, 5)) return { name, bytes: mutateBytes(random, bytes) };
  if (format === "xlsx") return { name, bytes: mutateWorkbook(random, bytes) };
  const text = strFromU8(bytes);
  if (format === "json" && oneIn(random, 2)) {
    return { name, bytes: strToU8(JSON.stringify(mutateValue(random, JSON.parse(text)))) };
  }
  const injured = mutateText(random, text);
  return { name, bytes: Buffer.from(injured, random.pick(["utf8", "utf8", "utf8", "utf16le", "latin1"])) };
}
