// A card of a game that the app knows nothing else about.
import { type Card, wordsOfKey } from "@deckwright/engine";
import type { CSSProperties, ReactNode } from "react";
import { paletteOf, portraitUrl } from "../../art/portrait.ts";
import { CardId, Gem } from "../shared/card-keys.tsx";
import styles from "./board.module.css";

const ON_FACE = ["id", "name"];

/** Every column that the card fills, such as "attack: 3". */
export function factsOf(card: Card): string[] {
  return Object.entries(card)
    .filter(([key, value]) => !ON_FACE.includes(key) && value !== null && String(value) !== "")
    .map(([key, value]) => {
      const items = [value].flat().map((item) => (typeof item === "object" ? JSON.stringify(item) : item));
      return `${wordsOfKey(key)}: ${items.join(", ")}`;
    });
}

export function CardFace({ card }: { readonly card: Card }): ReactNode {
  return (
    <span className={styles.face} style={{ "--backdrop": paletteOf(card).dark } as CSSProperties} aria-hidden>
      <img src={portraitUrl(card)} alt="" draggable={false} />
      <b>{card.name}</b>
      <small>{card.type}</small>
      <CardId id={card.id} className={styles.id} />
      <Gem letter="M" value={card.cost ?? null} />
      <Gem letter="A" value={card.attack ?? null} />
      <Gem letter="H" value={card.health ?? null} />
    </span>
  );
}

export function CardDetails({ card }: { readonly card: Card }): ReactNode {
  return (
    <div className={styles.details}>
      <CardFace card={card} />
      <div>
        <h3>{card.name}</h3>
        {factsOf(card).map((fact) => (
          <p key={fact}>{fact}</p>
        ))}
      </div>
    </div>
  );
}
