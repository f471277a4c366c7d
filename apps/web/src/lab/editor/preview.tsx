import {
  type ClashCard,
  clash,
  createRules,
  type DuelCard,
  type DuelRules,
  describeCard,
  duel,
  plainText,
  type UnreadWords,
} from "@deckwright/engine";
import { type ReactNode, useMemo } from "react";
import { Face } from "../../games/clash/hand.tsx";
import { CardFace } from "../../games/duel/card-face.tsx";
import { inWords } from "../../ui/plain-words.ts";
import type { OpenSet, SetProps } from "../store.ts";
import type { Line } from "../workers/sheet.worker.ts";
import { surroundings } from "./completions.ts";
import styles from "./editor.module.css";

export interface LineProps extends SetProps {
  readonly line: Line;
}

/** How the card plays. Empty if its numbers say it all. */
export function readingOf({ game, cards }: OpenSet, { card, reading, faults }: Line): string {
  if (game.name !== clash.name) return reading;
  return faults.length > 0 ? "" : describeCard(card as ClashCard, cards.sheet.cards as ClashCard[]);
}

/** Rules in which the card comes first, and is the only one whose text has to be read. Null if it could not be played. */
function rulesFor(cards: readonly DuelCard[], card: DuelCard): DuelRules | null {
  for (const shown of [card, { ...card, effects: "", keywords: [] }]) {
    try {
      return createRules(duel, { cards: [shown, ...surroundings(cards, card).map(({ faction: _, ...rest }) => rest)] });
    } catch {
      // The fault is shown at its cell, and the card is drawn without it.
    }
  }
  return null;
}

function DuelPicture({ set: { cards }, line: { card } }: LineProps): ReactNode {
  const rules = useMemo(() => rulesFor(cards.sheet.cards as DuelCard[], card as DuelCard), [cards, card]);
  return <div className={styles.duel}>{rules && <CardFace card={0} rules={rules} />}</div>;
}

/** The reader gives up at some word, and reports from there to the end of the sentence. */
function placeOf(words: string, text: string): number {
  const whole = `(?<![\\p{L}\\d])${words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}`;
  const at = text.search(new RegExp(`${whole}(?= ?([.!]|$))`, "u"));
  return at >= 0 ? at : text.search(new RegExp(whole, "u"));
}

function Marked({ text, unread }: { readonly text: string; readonly unread: readonly UnreadWords[] }): ReactNode {
  const parts: ReactNode[] = [];
  let rest = text.replace(/\s+/g, " ");
  for (const { words } of unread) {
    const at = placeOf(words, rest);
    if (at < 0) continue;
    parts.push(rest.slice(0, at), <mark key={parts.length}>{words}</mark>);
    rest = rest.slice(at + words.length);
  }
  return parts.length > 0 && <p>{[...parts, rest]}</p>;
}

/** The card as a match draws it, with how it was read. */
export function Preview({ set, line }: LineProps): ReactNode {
  const { card, unread, origin, faults } = line;
  const { text = "", effects } = card as Partial<DuelCard>;
  const reading = readingOf(set, line);
  return (
    <section className={styles.preview} aria-label="The card in play">
      {set.game.name === clash.name ? (
        <div className={styles.clash}>
          <Face card={card as ClashCard} deploys={card as ClashCard} cost={card.cost} />
        </div>
      ) : (
        <DuelPicture set={set} line={line} />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone */}
      <div className={styles.verdict} role="status" tabIndex={0}>
        {origin === null ? (
          <h3 data-tone="bad">Cannot be played yet</h3>
        ) : origin.unmodelled === null && faults.length === 0 ? (
          <h3 data-tone="good">Understood in full</h3>
        ) : (
          <h3 data-tone="unmodelled">Not played in full</h3>
        )}
        <Marked text={plainText(text)} unread={unread} />
        {[...unread.entries()].map(([place, { words, advice }]) => (
          <p key={place} className={styles.advice}>
            Not understood: “{words}”. {advice}
          </p>
        ))}
        {origin?.unmodelled && unread.length + faults.length === 0 && (
          <p className={styles.advice}>{origin.unmodelled}</p>
        )}
        {origin === null && <p className={styles.advice}>{inWords(set.game, faults[0]?.message ?? "")}</p>}
        {origin !== null && (reading !== "" || faults.length === 0) && (
          <p>
            <b>Plays as:</b> {reading || "its numbers and keywords alone."}
          </p>
        )}
        {effects && text && (
          <p className={styles.advice}>Its effects are filled in, so they are played and not its text.</p>
        )}
      </div>
    </section>
  );
}
