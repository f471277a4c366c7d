import type { Game } from "./game.ts";

/** The game, and then its earlier selves. */
export function versionsOf(game: Game): readonly Game[] {
  return [game, ...(game.earlierVersions ?? [])];
}

/** The game as it played at that version of its rules, or undefined if it does not have that one. */
export function gameAtVersion(game: Game, rulesVersion: number): Game | undefined {
  return versionsOf(game).find((version) => version.rulesVersion === rulesVersion);
}
