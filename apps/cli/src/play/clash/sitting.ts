import type { ClashMatch, ClashRules, Viewer } from "@deckwright/engine";
import type { Sitting } from "../sitting.ts";

export interface ClashSitting extends Sitting {
  readonly match: ClashMatch;
  readonly rules: ClashRules;
  /** The person's seat, or null when bots are watched. */
  readonly viewer: Viewer;
}

/** The sitting's game must be Clash. */
export function atClash(sitting: Sitting): ClashSitting {
  const { table, people } = sitting;
  const [match, rules] = [table.match as ClashMatch, table.setup.rules as ClashRules];
  return { ...sitting, match, rules, viewer: people[0] ?? null };
}
