import { type Card, type ClashCard, clash, describeCard, plainText } from "@deckwright/engine";
import { type CardRow, SELDOM_AFFORDABLE_NOTE, VERDICT_WORDS, withMargin } from "@deckwright/lab";
import { VERDICT_LOOKS } from "@deckwright/report";
import { Lock, LockOpen, Undo2 } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import { paletteOf, portraitUrl } from "../art/portrait.ts";
import { Button } from "../ui/button.tsx";
import { AbilityCell } from "./ability-cell.tsx";
import styles from "./card-table.module.css";
import { type SetProps, valueIn, withCell } from "./edited-set.ts";
import { changeWork, useLab } from "./store.ts";
import { cellKey } from "./work.ts";

interface LineProps extends SetProps {
  readonly index: number;
  readonly keys: readonly string[];
  readonly abilityKeys: readonly string[];
  readonly result?: CardRow;
  readonly stale: boolean;
}

function Portrait({ card }: { readonly card: Card }): ReactNode {
  return (
    <img className={styles.portrait} src={portraitUrl(card)} alt="" style={{ backgroundColor: paletteOf(card).dark }} />
  );
}

function NumberCell({
  set,
  work,
  index,
  column,
}: SetProps & { readonly index: number; readonly column: string }): ReactNode {
  const faultId = useId();
  const input = useRef<HTMLInputElement>(null);
  const original = set.sheet.cards[index];
  const before = valueIn(original, column);
  if (typeof before !== "number") return <td className={styles.none} />;
  const typed = work.typed.get(cellKey(original.id, column));
  const fault = set.faults.get(cellKey(original.id, column));
  const label = `${original.name}, ${column}`;
  const type = (text: string): void => changeWork({ typed: withCell(work.typed, original, column, text) });
  const revert = (): void => {
    type(String(before));
    input.current?.focus();
  };
  return (
    <td className={styles.number} data-changed={typed !== undefined}>
      <span className={styles.key} aria-hidden>
        {column}
      </span>
      <input
        ref={input}
        aria-label={label}
        inputMode="decimal"
        autoComplete="off"
        maxLength={12}
        value={typed ?? String(valueIn(set.cards[index], column))}
        aria-invalid={fault !== undefined}
        aria-describedby={fault && faultId}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => type(target.value)}
      />
      {typed !== undefined && (
        <button type="button" className={styles.revert} aria-label={`${label}: was ${before}. Revert`} onClick={revert}>
          <Undo2 size={13} /> was {before}
        </button>
      )}
      {fault && (
        <p id={faultId} className={styles.fault} role="alert">
          {fault}
        </p>
      )}
    </td>
  );
}

function Effect({ result, stale }: { readonly result: CardRow; readonly stale: boolean }): ReactNode {
  const [{ glyph }, word] = [VERDICT_LOOKS[result.verdict], VERDICT_WORDS[result.verdict]];
  return (
    <>
      <span className={styles.verdict} data-verdict={stale ? "stale" : result.verdict}>
        <span aria-hidden>{glyph}</span> {word}
      </span>
      <small>
        {result.effect === null ? "cannot tell" : withMargin(result.effect, result)}
        {stale && " · stale"}
      </small>
      {result.seldomAffordable && <small>{SELDOM_AFFORDABLE_NOTE}</small>}
    </>
  );
}

export function CardLine({ set, work, index, keys, abilityKeys, result, stale }: LineProps): ReactNode {
  const card = set.sheet.cards[index];
  const { unmodelled } = set.sheet.origins[index];
  const reading = useLab((state) => state.reading?.cards[index]?.reading);
  // A Clash card's reading quotes its numbers, so it follows what is typed.
  const clashCards = set.game.name === clash.name ? (set.cards as readonly ClashCard[]) : null;
  const text = valueIn(card, "text");
  const isLocked = work.locks.has(card.id);
  const toggleLock = (): void => {
    const locks = new Set(work.locks);
    if (!locks.delete(card.id)) locks.add(card.id);
    changeWork({ locks });
  };
  const about = [
    `ID:${card.id}`,
    card.type,
    ...["faction", "tribe", "rarity", ...(clashCards ? [] : ["keywords", "effects"])].map((key) => valueIn(card, key)),
  ]
    .flat()
    .filter(Boolean)
    .join(" · ");
  return (
    <tr>
      <th scope="row">
        <div className={styles.card}>
          <Portrait card={card} />
          <div>
            <bdi>{card.name}</bdi>
            <small>{about}</small>
            {typeof text === "string" && <small className={styles.text}>{plainText(text)}</small>}
            {typeof text === "string" && reading && <small>Plays as: {reading}</small>}
            {clashCards && <small className={styles.reading}>{describeCard(clashCards[index], clashCards)}</small>}
            {unmodelled && <small className={styles.unmodelled}>Unmodelled. {unmodelled}</small>}
          </div>
        </div>
      </th>
      <td className={styles.effect}>
        {result ? (
          <Effect result={result} stale={stale} />
        ) : (
          <small>{set.rules.isDealt(card) ? "no run yet" : "not in decks"}</small>
        )}
      </td>
      {keys.map((key) => (
        <NumberCell key={key} set={set} work={work} index={index} column={key} />
      ))}
      {abilityKeys.map((key) => (
        <AbilityCell key={key} set={set} work={work} index={index} column={key} />
      ))}
      <td className={styles.lock}>
        <Button
          look="icon"
          aria-label={`Lock ${card.name} against tuning`}
          aria-pressed={isLocked}
          onClick={toggleLock}
        >
          {isLocked ? <Lock size={20} /> : <LockOpen size={20} />}
        </Button>
      </td>
    </tr>
  );
}
