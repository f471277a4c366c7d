import { type Card, findGame, type Observer } from "@deckwright/engine";
import { readSheetText } from "@deckwright/sheets";
import clash from "../../goldens/sets/clash.csv?raw";
import duel from "../../goldens/sets/duel.csv?raw";
import { playthrough, type Scenario } from "./playthrough.ts";

/** Frozen, so that rebalancing the built-in sets leaves the playthroughs alone. */
const SHEETS: Readonly<Record<string, string>> = { clash, duel };

/** By the name of the file in playthroughs/. */
export const GOLDENS: Readonly<Record<string, Scenario>> = {
  "clash-king": { game: "clash", seed: "1" },
  "clash-classic": { game: "clash", seed: "7", preset: "classic" },
  "clash-random-draws": {
    game: "clash",
    seed: "2",
    settings: { draw: "random", matchSeconds: 30, speedUps: "10:2" },
    extraMoves: { 400: { kind: "dial", name: "elixirSpeed", value: 0.5 } },
  },
  "clash-crowns": { game: "clash", seed: "3", settings: { matchSeconds: 12 } },
  "clash-overtime": { game: "clash", seed: "3", settings: { matchSeconds: 5, overtimeSeconds: 60 } },
  "clash-tiebreak": { game: "clash", seed: "4", settings: { matchSeconds: 8, overtimeSeconds: 4 } },
  "clash-level": { game: "clash", seed: "5", settings: { matchSeconds: 1, overtimeSeconds: 0, startElixir: 0 } },
  "clash-resigned": { game: "clash", seed: "6", extraMoves: { 100: { kind: "resign", seat: 1 } } },
  "duel-two": { game: "duel", seed: "1", settings: { startMana: 3 } },
  "duel-four": {
    game: "duel",
    seed: "2",
    players: 4,
    settings: { startMana: 4, laterSeatCards: 1, laterSeatMana: 1, laterSeatHealth: 2 },
    extraMoves: { 60: { kind: "resign", seat: 2 } },
  },
  "duel-fatigue": { game: "duel", seed: "3", settings: { deckSize: 10, handLimit: 4, boardLimit: 1, maxMana: 3 } },
  "fish-two": { game: "fish", seed: "1" },
  "fish-five": { game: "fish", seed: "2", players: 5, extraMoves: { 40: { kind: "resign", seat: 3 } } },
  "fish-cut-short": { game: "fish", seed: "4", settings: { maxAsks: 12, chances: 1 } },
  "fish-resigned": { game: "fish", seed: "3", extraMoves: { 10: { kind: "resign", seat: 0 } } },
};

export function frozenCards(game: string): Card[] | undefined {
  if (!Object.hasOwn(SHEETS, game)) return undefined;
  return readSheetText(findGame(game), SHEETS[game], `${game}.csv`).cards;
}

export function goldenText(scenario: Scenario, observe?: Observer): string {
  return playthrough(scenario, frozenCards(scenario.game), observe);
}
