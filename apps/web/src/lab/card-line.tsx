import { type Card, labelOf, plainText } from "@deckwright/engine";
import { type CardRow, SELDOM_AFFORDABLE_NOTE, VERDICT_WORDS, withMargin } from "@deckwright/lab";
import { VERDICT_LOOKS } from "@deckwright/report";
import { Lock, LockOpen, Pencil } from "lucide-react";
import { memo, type ReactNode } from "react";
import { paletteOf, portraitUrl } from "../art/portrait.ts";
import { Button } from "../ui/button.tsx";
import { inWords, keyInWords, keyTitle } from "../ui/plain-words.ts";
import styles from "./card-table.module.css";
import { rowKey } from "./draft.ts";
import { CellInput } from "./editor/cell-input.tsx";
import type { Field } from "./editor/cells.ts";
import { setLock } from "./editor/edits.ts";
import { type LineProps, readingOf } from "./editor/preview.tsx";
import { update } from "./store.ts";

/** Each reading brings new cards, and few of them have a new look. */
export const Portrait = memo(
  ({ card }: { readonly card: Card }): ReactNode => (
    <img className={styles.portrait} src={portraitUrl(card)} alt="" style={{ backgroundColor: paletteOf(card).dark }} />
  ),
  ({ card: a }, { card: b }) => a.id === b.id && a.name === b.name && a.type === b.type,
);

function Effect({ result, stale }: { readonly result: CardRow; readonly stale: boolean }): ReactNode {
  const [{ glyph }, word] = [VERDICT_LOOKS[result.verdict], VERDICT_WORDS[result.verdict]];
  return (
    <>
      <span className={styles.verdict} data-verdict={stale ? "stale" : result.verdict}>
        <span aria-hidden>{glyph}</span> {word}
      </span>
      <small>{result.effect === null ? "cannot tell" : withMargin(result.effect, result)}</small>
      {stale && <small>out of date</small>}
      {result.seldomAffordable && <small>{SELDOM_AFFORDABLE_NOTE}</small>}
    </>
  );
}

interface CardLineProps extends LineProps {
  readonly fields: readonly Field[];
  readonly isEdited: boolean;
  readonly result?: CardRow;
  readonly stale: boolean;
}

export function CardLine({ set, line, fields, isEdited, result, stale }: CardLineProps): ReactNode {
  const { card, row, origin, faults } = line;
  const isLocked = set.work.locks.has(row);
  const about = [
    `ID:${card.id}`,
    card.type,
    labelOf(card, "faction"),
    ...["tribe", "rarity", "keywords"].map((key): unknown => Reflect.get(card, key)),
  ];
  const text = plainText(String(Reflect.get(card, "text") ?? "")) || readingOf(set, line);
  const unseen = faults.filter(({ key }) => !fields.some((field) => field.key === key));
  return (
    <tr>
      <th scope="row">
        <div className={styles.card}>
          <Portrait card={card} />
          <div>
            <button
              type="button"
              className={styles.open}
              aria-label={`Edit ${card.name}`}
              onClick={() => update({ editing: row })}
            >
              <bdi>{card.name || "No name"}</bdi> <Pencil size={14} />
            </button>
            <small>
              {isEdited && <span className={styles.tag}>{set.work.draft.has(rowKey(row)) ? "new" : "edited"}</span>}
              {about.flat().filter(Boolean).join(" · ")}
            </small>
            {text && <small className={styles.text}>{text}</small>}
            {origin?.unmodelled && <small className={styles.unmodelled}>Unmodelled. {origin.unmodelled}</small>}
            {unseen.length > 0 && (
              <small className={styles.fault}>
                {unseen
                  .map(({ key, message }) => `${key ? `${keyTitle(key)}: ` : ""}${inWords(set.game, message)}`)
                  .join(" ")}
              </small>
            )}
          </div>
        </div>
      </th>
      <td className={styles.effect}>
        {result && origin ? (
          <Effect result={result} stale={stale} />
        ) : (
          <small>{origin === null ? "left out" : set.rules.isDealt(card) ? "no run yet" : "not in decks"}</small>
        )}
      </td>
      {fields.map((field) => (
        <td key={field.place} className={styles.number}>
          <CellInput set={set} line={line} field={field} label={`${card.name}, ${keyInWords(field.key ?? "")}`} />
        </td>
      ))}
      <td className={styles.lock}>
        <Button
          look="icon"
          aria-label={`Lock ${card.name} against tuning`}
          aria-pressed={isLocked}
          onClick={() => setLock(row, !isLocked)}
        >
          {isLocked ? <Lock size={20} /> : <LockOpen size={20} />}
        </Button>
      </td>
    </tr>
  );
}
