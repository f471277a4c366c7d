import {
  type Card,
  type Column,
  closest,
  columnsOf,
  type Game,
  InputError,
  printable,
  quote,
  readCards,
} from "@deckwright/engine";
import Papa from "papaparse";

export const MAX_SHEET_BYTES = 5 * 1024 * 1024;

export interface Sheet {
  readonly cards: Card[];
  /** What was passed over, for the user to hear once. */
  readonly notices: string[];
  readonly coverage: { readonly inSheet: number; readonly played: number; readonly unmodelled: string[] };
}

const headerOf = (column: Column): string => column.header ?? column.key;
const spellingsOf = (column: Column): string[] => [column.key, headerOf(column), ...(column.aliases ?? [])].map(plain);
const plain = (header: string): string => header.toLowerCase().replace(/[\s_-]/g, "");

function refuse(fileName: string, problems: readonly string[]): never {
  const head = `Cannot read ${printable(fileName)}:`;
  throw new InputError(problems.length === 1 ? `${head} ${problems[0]}` : [head, ...problems].join("\n  "));
}

/** The column under each header, or undefined where the game has none. */
function matchHeaders(
  columns: readonly Column[],
  headers: readonly string[],
  fileName: string,
): (Column | undefined)[] {
  const matched = headers.map((header) => columns.find((column) => spellingsOf(column).includes(plain(header))));
  if (!matched.some((column) => column?.key === "id" || column?.key === "name")) {
    refuse(fileName, ["The first row must hold the headers, with a column called name or ID."]);
  }
  const absent = columns.filter((column) => !matched.includes(column) && column.kind !== "text");
  const problems = headers.flatMap((header, i) => {
    const column = matched[i];
    if (column !== undefined) {
      const first = matched.indexOf(column);
      return first === i
        ? []
        : [`${quote(headers[first])} and ${quote(header)} could both be ${column.key}. Keep one.`];
    }
    // Playing on a default, when the sheet gave a value under another name, would be a silent misreading.
    const likely = absent.find(
      ({ key }) => plain(header).includes(plain(key)) || closest(plain(header), [plain(key)]) !== undefined,
    );
    return likely
      ? [`${quote(header)} looks like the column ${headerOf(likely)}. Give it that name, or an unlike one.`]
      : [];
  });
  if (problems.length > 0) refuse(fileName, problems);
  return matched;
}

export function readSheetText(game: Game, text: string, fileName: string): Sheet {
  if (game.cards === undefined) throw new InputError(`${game.name} has no card set to replace.`);
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), { delimiter: "," });
  if (errors.length > 0)
    refuse(fileName, [`Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is out of place.`]);
  const [head, ...rows] = data
    .map((cells, i) => ({ cells, number: i + 1 }))
    .filter(({ cells }) => cells.some((cell) => cell.trim() !== ""));
  if (rows.length === 0) refuse(fileName, ["It needs a row of headers, and a row for each card."]);

  const columns = columnsOf(game.cards);
  const matched = matchHeaders(columns, head.cells, fileName);
  const title = (key: string): string =>
    printable(head.cells[matched.findIndex((column) => column?.key === key)] ?? `${key} (missing)`);
  const inputs = rows.map(({ cells }) => Object.fromEntries(matched.flatMap((c, i) => (c ? [[c.key, cells[i]]] : []))));
  const reading = readCards(game.cards, inputs);
  const problems = [
    ...rows
      .filter(({ cells }) => cells.slice(matched.length).some((cell) => cell.trim() !== ""))
      .map(
        ({ number }) =>
          `Row ${number} has more cells than there are headers. Put text with a comma in quotation marks.`,
      ),
    ...reading.problems.map(
      ({ index, column, message }) => `Row ${rows[index].number}, column ${title(column)}: ${message}`,
    ),
  ];
  if (problems.length > 0) refuse(fileName, problems);

  const ignored = head.cells.filter((header, i) => matched[i] === undefined && header.trim() !== "");
  const unused = reading.unused.flatMap((keys, i) =>
    keys.length === 0 ? [] : [`${keys.map(title).join(", ")} of the ${reading.cards[i].type} in row ${rows[i].number}`],
  );
  const notices = [
    ...(ignored.length > 0 ? [`Ignored columns: ${ignored.map(quote).join(", ")}.`] : []),
    ...(unused.length > 0 ? [`Ignored cells that mean nothing for their card's type: ${unused.join("; ")}.`] : []),
  ];
  return { cards: reading.cards, notices, coverage: { inSheet: rows.length, played: rows.length, unmodelled: [] } };
}

/** Reads a comma-separated UTF-8 sheet. Throws an InputError that lists all of its problems. */
export async function readSheet(game: Game, bytes: Uint8Array, fileName: string): Promise<Sheet> {
  if (bytes.length > MAX_SHEET_BYTES) refuse(fileName, [`A sheet is ${MAX_SHEET_BYTES} bytes at most.`]);
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) refuse(fileName, ["It is not UTF-8 text. Save it as CSV UTF-8."]);
  return readSheetText(game, text, fileName);
}
