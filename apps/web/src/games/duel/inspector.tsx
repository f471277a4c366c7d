import {
  type CreatureView,
  cardKeys,
  type DuelCard,
  KEYWORD_MEANINGS,
  KEYWORDS,
  type Keyword,
} from "@deckwright/engine";
import type { ReactNode } from "react";
import { CardFace, KEYWORD_ICONS } from "./card-face.tsx";
import styles from "./inspector.module.css";
import { effectsText } from "./wording.ts";

export function Glossary({ keywords }: { readonly keywords: readonly Keyword[] }): ReactNode {
  return keywords.map((keyword) => {
    const Icon = KEYWORD_ICONS[keyword];
    return (
      <p key={keyword} className={styles.keyword}>
        <Icon size={16} /> <b>{keyword}:</b> {KEYWORD_MEANINGS[keyword]}.
      </p>
    );
  });
}

interface DetailsProps {
  readonly card: DuelCard;
  readonly cards: readonly DuelCard[];
  readonly creature?: CreatureView;
  readonly children?: ReactNode;
}

/** A card with nothing cut short, and the meaning of each keyword that it has or names. */
export function CardDetails({ card, cards, creature, children }: DetailsProps): ReactNode {
  const { keywords } = creature ?? card;
  const named = card.effects.toLowerCase().split(/\W+/);
  return (
    <div className={styles.details}>
      <CardFace card={card} cards={cards} creature={creature} />
      <div>
        {children}
        <p className={styles.keys}>
          {cardKeys(card)} · {card.type}
        </p>
        {creature && (
          <p>
            Now attack {creature.attack}, health {creature.health} of {creature.maxHealth}.
          </p>
        )}
        {card.effects !== "" && <p>{effectsText(card, cards)}</p>}
        <Glossary keywords={KEYWORDS.filter((keyword) => keywords.includes(keyword) || named.includes(keyword))} />
      </div>
    </div>
  );
}

export function Graveyard({ pile, cards }: { pile: readonly number[]; cards: readonly DuelCard[] }): ReactNode {
  if (pile.length === 0) return <p>Nothing lies here yet.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul className={styles.pile} tabIndex={0} aria-label="Cards, newest first">
      {[...pile.entries()].reverse().map(([place, card]) => (
        <li key={place}>
          <CardDetails card={cards[card]} cards={cards}>
            <h3>{cards[card].name}</h3>
          </CardDetails>
        </li>
      ))}
    </ul>
  );
}
