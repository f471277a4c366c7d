// How each game that has decks draws a card away from its board.
import { type ClashRules, type DuelRules, describeCard, type Rules } from "@deckwright/engine";
import type { ReactNode } from "react";
import { CardDetails } from "../games/clash/card-details.tsx";
import clash from "../games/clash/hand.module.css";
import { Face } from "../games/clash/hand.tsx";
import { CardFace } from "../games/duel/card-face.tsx";
import { NamedDetails } from "../games/duel/inspector.tsx";
import { cardLabel } from "../games/duel/wording.ts";

/** Each takes a position in the set. */
export interface CardLooks {
  face(card: number): ReactNode;
  details(card: number): ReactNode;
  /** All that it says, for a screen reader and for searching. */
  words(card: number): string;
}

function clashLooks({ cards }: ClashRules): CardLooks {
  return {
    face: (card: number): ReactNode => (
      <span className={clash.large}>
        <Face card={cards[card]} deploys={cards[card]} cost={cards[card].cost} />
      </span>
    ),
    details: (card: number): ReactNode => <CardDetails card={cards[card]} cards={cards} />,
    words: (card: number): string =>
      `${cards[card].name}, cost ${cards[card].cost ?? "varies"}. ${describeCard(cards[card], cards)}`,
  };
}

function duelLooks(rules: DuelRules): CardLooks {
  const cast = { rules, names: [] };
  return {
    face: (card: number): ReactNode => <CardFace card={card} rules={rules} />,
    details: (card: number): ReactNode => <NamedDetails card={card} cast={cast} />,
    words: (card: number): string => cardLabel({ card }, cast),
  };
}

export const cardLooksOf = (game: string, rules: Rules): CardLooks =>
  game === "clash" ? clashLooks(rules as ClashRules) : duelLooks(rules as DuelRules);
