import {
  type ClashCard,
  type ClashView,
  cardKeys,
  describeCard,
  type HandSlot,
  type SideView,
} from "@deckwright/engine";
import { Castle, Feather, Repeat2 } from "lucide-react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { paletteOf, portraitUrl } from "../../art/portrait.ts";
import { CardId, Gem } from "../shared/card-keys.tsx";
import gauge from "./gauge.module.css";
import styles from "./hand.module.css";
import type { Laying } from "./use-laying.ts";

interface FaceProps {
  readonly card: ClashCard;
  /** The card itself, or what a mirror would repeat. */
  readonly deploys: ClashCard;
  readonly cost: number | null;
}

export const Face = memo(function Face({ card, deploys, cost }: FaceProps): ReactNode {
  return (
    <span className={styles.face} aria-hidden style={{ "--backdrop": paletteOf(deploys).dark } as CSSProperties}>
      <span className={styles.art}>
        <img src={portraitUrl(deploys)} alt="" draggable={false} />
        <span className={styles.traits}>
          {deploys.flying && <Feather />}
          {deploys.targets === "buildings" && <Castle />}
        </span>
        {card !== deploys && <Repeat2 className={styles.repeat} />}
        {(deploys.count ?? 1) > 1 && <span className={styles.count}>×{deploys.count}</span>}
      </span>
      <span className={styles.name}>{card === deploys ? card.name : `${card.name}: ${deploys.name}`}</span>
      <CardId id={card.id} className={styles.id} />
      <Gem letter="M" value={cost ?? (card.type === "mirror" ? "?" : null)} className={styles.cost} />
      <Gem letter="A" value={deploys.attack} className={styles.stat} />
      <Gem letter="H" value={deploys.health} className={styles.stat} />
    </span>
  );
});

function describe({ card, deploys, cost }: FaceProps, cards: readonly ClashCard[]): string {
  if (cost === null) return `${card.name}, with nothing to repeat yet`;
  const name = card === deploys ? card.name : `${card.name}, repeating ${deploys.name}`;
  return `${name}, cost ${cost}. ${describeCard(deploys, cards)}`;
}

interface HandProps {
  readonly cards: readonly ClashCard[];
  readonly slots: readonly HandSlot[];
  readonly next: ClashView["next"];
  /** With the part of the next one that has been earned. */
  readonly elixir: number;
  readonly isOn: boolean;
  readonly laying: Laying;
}

export function Hand({ cards, slots, next, elixir, isOn, laying }: HandProps): ReactNode {
  return (
    <section className={styles.hand} aria-label="Hand">
      {next !== null && (
        <p className={styles.next} data-peek={next}>
          Next <img src={portraitUrl(cards[next])} alt="" draggable={false} /> <b>{cards[next].name}</b>
          <small>{cardKeys(cards[next]).replaceAll(" ", "\n")}</small>
        </p>
      )}
      {slots.map(({ slot, card, deploys, cost, playable }) => {
        const face = { card: cards[card], deploys: cards[deploys ?? card], cost };
        const lacking = cost === null ? 1 : cost > elixir ? 1 - elixir / cost : 0;
        return (
          <button
            key={slot}
            type="button"
            className={styles.card}
            disabled={!isOn}
            data-peek={deploys ?? card}
            data-ready={playable}
            aria-pressed={laying.slot === slot}
            aria-keyshortcuts={String(slot + 1)}
            {...laying.onCard(slot)}
          >
            <span className="unseen">{describe(face, cards)}</span>
            <Face key={card} {...face} />
            <i className={styles.lacking} style={{ scale: `1 ${lacking}` }} />
            {isOn && <kbd aria-hidden>{slot + 1}</kbd>}
          </button>
        );
      })}
    </section>
  );
}

interface GaugeProps {
  readonly label: string;
  readonly reading: Pick<SideView, "elixir" | "progress" | "speed">;
  readonly max: number;
}

/** Beyond this, a notch for each elixir would hide the bar. */
const MAX_NOTCHES = 20;

export function Gauge({ label, reading: { elixir, progress, speed }, max }: GaugeProps): ReactNode {
  return (
    <div className={gauge.gauge} data-full={elixir === max}>
      <meter className="unseen" aria-label={label} value={elixir} max={max} />
      <b aria-hidden>{elixir}</b>
      <div className={gauge.tube} style={{ "--notches": max > MAX_NOTCHES ? 1 : max } as CSSProperties}>
        <i style={{ scale: `${Math.min(1, (elixir + progress) / max)} 1` }} />
        <i style={{ scale: `${elixir / max} 1` }} />
      </div>
      {speed !== 1 && <em title="Elixir speed">×{speed}</em>}
    </div>
  );
}
