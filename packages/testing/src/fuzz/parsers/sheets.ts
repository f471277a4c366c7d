import { strictEqual } from "node:assert";
import {
  type Card,
  type CardInput,
  type CardRules,
  clash,
  columnsOf,
  createDeck,
  createRules,
  duel,
  type Game,
  type Random,
  type Rules,
} from "@deckwright/engine";
import {
  builtInCards,
  detectGame,
  editSheet,
  inspectSheet,
  readDecks,
  readSheet,
  type Sheet,
  surveySheet,
} from "@deckwright/sheets";
import { randomCards } from "../matches/random-rules.ts";
import { type Case, oneIn } from "../target.ts";
import { FORMATS, mutatedFile, type Rows, type SheetFile } from "./files.ts";
import { outcomeOf, requirePrintable, unlessRefused } from "./verdict.ts";

export const goodCards = (game: Game): Card[] => builtInCards(game) ?? [];

function tableOf(game: Game, cards: readonly CardInput[]): Rows {
  const keys = columnsOf(game.cards as CardRules).map(({ key }) => key);
  const cell = (value: unknown): Rows[0][0] => (typeof value === "number" ? value : String(value ?? ""));
  return [keys, ...cards.map((card) => keys.map((key) => cell((card as Record<string, unknown>)[key])))];
}

/** Changes one cost, in the file's own format or another, and looks for it in what is written. */
async function roundTrip(
  random: Random,
  game: Game,
  sheet: Sheet,
  fileName: string,
  lenient: boolean,
): Promise<string> {
  const priced = sheet.cards.filter(({ cost }) => cost !== null);
  if (priced.length === 0) return "read";
  const edit = { id: random.pick(priced).id, column: "cost", after: random.below(10) };
  const name = oneIn(random, 2) ? fileName : `out.${random.pick(FORMATS)}`;
  const bytes = await unlessRefused(() => editSheet(sheet, [edit], name, requirePrintable));
  if (bytes === undefined) return "edit refused";
  const summary = (cards: readonly Card[]): string =>
    JSON.stringify(cards.map(({ id, cost, attack, health }) => [id, cost, attack, health]));
  const wanted = sheet.cards.map((card) => (card.id === edit.id ? { ...card, cost: edit.after } : card));
  strictEqual(summary((await readSheet(game, bytes, name, { lenient })).cards), summary(wanted));
  return "edited";
}

export async function trySheet(
  random: Random,
  game: Game,
  { name, bytes }: SheetFile,
  lenient: boolean,
): Promise<string> {
  const sheet = await unlessRefused(() => readSheet(game, bytes, name, { lenient }));
  if (sheet === undefined) return "refused";
  sheet.notices.forEach(requirePrintable);
  // What a sheet accepts, the engine must accept.
  createRules(game, { cards: sheet.cards });
  return roundTrip(random, game, sheet, name, lenient);
}

export async function sheetCase(random: Random): Promise<Case> {
  const game = random.pick<Game>([clash, duel]);
  const cards = oneIn(random, 3) ? goodCards(game).slice(0, 12) : randomCards(game, random);
  const file = await mutatedFile(random, tableOf(game, cards));
  return {
    input: () => file.bytes,
    async run(): Promise<string> {
      const { bytes, name } = file;
      const look = random.pick<() => Promise<unknown>>([
        () => detectGame(bytes, name),
        () => surveySheet(game, bytes, name),
        async () => (await inspectSheet(game, bytes, name)).problems.forEach(requirePrintable),
      ]);
      if (oneIn(random, 2)) await unlessRefused(look);
      return trySheet(random, game, file, oneIn(random, 2));
    },
  };
}

export async function tryDecks(game: Game, rules: Rules, { name, bytes }: SheetFile): Promise<string> {
  const decks = await unlessRefused(() => readDecks(bytes, name, rules.cards, requirePrintable));
  for (const { cards } of decks ?? []) await unlessRefused(() => createDeck(game, rules, cards));
  return outcomeOf(decks);
}

export async function deckCase(random: Random): Promise<Case> {
  const game = random.pick<Game>([clash, duel]);
  const rules = createRules(game, { cards: goodCards(game), settings: game === duel ? { deckSize: 8 } : {} });
  const rows = ["Rush", "Wall"].flatMap((deck): Rows => {
    const names = random
      .shuffle(goodCards(game))
      .slice(0, 8)
      .map(({ id, name }) => random.pick([id, name]));
    return oneIn(random, 3) ? [[deck, names.join("; "), ""]] : names.map((name) => [deck, name, 1]);
  });
  const file = await mutatedFile(random, [["deck", "card", "count"], ...rows]);
  return { input: () => file.bytes, run: () => tryDecks(game, rules, file) };
}
