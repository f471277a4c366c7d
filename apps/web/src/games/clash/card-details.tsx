// What a Clash card does, beyond its three numbers.
import { type ClashCard, describeAbilities, describeCard } from "@deckwright/engine";
import type { ReactNode } from "react";
import styles from "./hand.module.css";
import { Face } from "./hand.tsx";

interface DetailsProps {
  readonly card: ClashCard;
  readonly cards: readonly ClashCard[];
}

/** Short enough to read in the middle of a fight: what sets the card apart from a plain troop. */
export function briefOf({ card, cards }: DetailsProps): string {
  const { name, type, flying, targets, attack, towerPercent = 100 } = card;
  const traits = [
    flying && "Flies.",
    targets === "buildings" && "Hits only buildings.",
    targets === "all" && type !== "spell" && Boolean(attack) && "Hits air and ground.",
    towerPercent < 100 && `Towers take ${towerPercent}% of its damage.`,
    describeAbilities(card, cards),
  ].filter(Boolean);
  return traits.length === 0 ? name : `${name}: ${traits.join(" ")}`;
}

export function CardDetails({ card, cards }: DetailsProps): ReactNode {
  return (
    <div className={styles.details}>
      <span className={styles.large}>
        <Face card={card} deploys={card} cost={card.cost} />
      </span>
      <div>
        <h3>{card.name}</h3>
        <p>{describeCard(card, cards)}</p>
      </div>
    </div>
  );
}
