import type { Random } from "@deckwright/engine";
import { MATCH_TARGETS } from "./matches/targets.ts";
import { textCase, treeCase } from "./parsers/card-text.ts";
import { LARGE_COUNT, largeCase } from "./parsers/large.ts";
import { replayCase } from "./parsers/replays.ts";
import { abilityCase, effectCase, settingCase } from "./parsers/rules.ts";
import { deckCase, sheetCase } from "./parsers/sheets.ts";
import { type Case, randomOf, type Target } from "./target.ts";

function parser(name: string, count: number, make: (random: Random, index: number) => Case | Promise<Case>): Target {
  return { name, count, cases: (seed) => (index) => make(randomOf(seed.child(index)), index) };
}

export const TARGETS: readonly Target[] = [
  parser("sheets", 5000, sheetCase),
  parser("decks", 5000, deckCase),
  parser("effects", 5000, effectCase),
  parser("abilities", 5000, abilityCase),
  parser("text", 50_000, textCase),
  parser("trees", 20_000, treeCase),
  parser("settings", 5000, settingCase),
  parser("replays", 5000, replayCase),
  parser("large", LARGE_COUNT, largeCase),
  ...MATCH_TARGETS,
];
