import type { MatchError } from "@deckwright/lab";
import type { MatchOptions } from "../match-options.ts";

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The failure, with the command that plays that match alone. */
export function failureMessage(error: MatchError, game: string, options: MatchOptions & { deck?: string[] }): string {
  const flags: [string, string | number | undefined][] = [
    ["--cards", options.cards],
    ["--preset", options.preset],
    ...Object.entries(options.set ?? {}).map((pair): [string, string] => ["--set", pair.join("=")]),
    ["--players", options.players],
    ["--bots", options.bots?.join(",")],
    ["--deck", options.deck?.join(",")],
    ["--seed", error.seed],
    ["--match", error.index],
  ];
  const words = flags.flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
  return `${error.message}\nTo play that match alone: deckwright sim ${[game, ...words].map(shellWord).join(" ")}`;
}
