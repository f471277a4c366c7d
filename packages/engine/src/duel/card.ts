import type { Card } from "../core/cards.ts";
import type { Keyword } from "./keywords.ts";

/**
 * A token of any sort is never dealt. A row of type `keyword` is no card, but defines a word for others to use. `other` is
 * a type that Duel does not play, such as a land.
 */
export type DuelCardType =
  "creature" | "spell" | "weapon" | "secret" | "token" | "spell token" | "weapon token" | "keyword" | "other";

/** The optional fields are absent where the sheet has nothing. */
export interface DuelCard extends Card {
  readonly type: DuelCardType;
  readonly keywords: readonly Keyword[];
  /** The short effects, as written. If there are any, they are played and `text` is only shown. */
  readonly effects: string;
  /** The rules in English, as written. */
  readonly text?: string;
  /** Several are joined by ", ". */
  readonly tribe?: string;
  readonly faction?: string;
  readonly rarity?: string;
}

const NOUNS = {
  creature: "creature",
  spell: "spell",
  weapon: "weapon",
  secret: "spell",
  token: "creature",
  "spell token": "spell",
  "weapon token": "weapon",
  keyword: "spell",
  other: "spell",
} as const satisfies Record<DuelCardType, string>;

/** What it is played as. Its words, and not its type, make a spell a secret. */
export function nounOf({ type }: Pick<DuelCard, "type">): "creature" | "spell" | "weapon" {
  return NOUNS[type];
}

export function isDeckCard({ type }: Pick<DuelCard, "type">): boolean {
  return type !== "keyword" && type !== "other" && !type.endsWith("token");
}
