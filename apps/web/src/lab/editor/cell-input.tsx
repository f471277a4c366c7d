// One cell of a card, as the table and the editor both show it.

import { type Column, type DuelCard, lookUp, toFlag } from "@deckwright/engine";
import { builtInSheet } from "@deckwright/sheets";
import { Undo2 } from "lucide-react";
import { type ReactNode, useDeferredValue, useId, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { newId } from "../../ids.ts";
import { inWords } from "../../ui/plain-words.ts";
import type { OpenSet } from "../store.ts";
import type { Line } from "../workers/sheet.worker.ts";
import { cellOf, type Field } from "./cells.ts";
import { completions } from "./completions.ts";
import styles from "./editor.module.css";
import { type } from "./edits.ts";
import type { LineProps } from "./preview.tsx";

interface ControlProps extends LineProps {
  readonly field: Field;
  readonly shared: {
    readonly id: string;
    readonly value: string;
    readonly "aria-label": string;
    onChange(event: { readonly target: { readonly value: string } }): void;
    onFocus(): void;
  };
}

const MAX_SUGGESTIONS = 50;
/** Past this, what a cell held is too long to stand on its button. */
const MAX_WAS_LENGTH = 8;

/** What a blank cell plays as. */
function defaultOf({ card }: Line, { key = "" }: Field): string {
  const value: unknown = Reflect.get(card, key);
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
}

function Choice({ line, field, shared }: ControlProps): ReactNode {
  const { column } = field;
  const flag = toFlag(shared.value);
  const choices = column?.kind === "word" ? Object.keys(column.vocabulary) : ["yes", "no"];
  const known =
    column?.kind === "word"
      ? lookUp(column.vocabulary, shared.value)
      : flag === undefined
        ? undefined
        : choices[flag ? 0 : 1];
  const usual = shared.value === "" && defaultOf(line, field);
  return (
    <select {...shared} value={known ?? shared.value}>
      <option value="">{usual ? `usual: ${usual}` : "usual"}</option>
      {[...choices, ...(known === undefined && shared.value !== "" ? [shared.value] : [])].map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

function Keywords({
  set,
  line,
  field,
  shared,
  words,
}: ControlProps & { readonly words: readonly string[] }): ReactNode {
  const held = String(Reflect.get(line.card, field.key ?? "") ?? "").split(/,\s*/);
  const add = (word: string): void => type(set, line, field, [shared.value.trim(), word].filter(Boolean).join(", "));
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div className={styles.pair}>
        <input {...shared} autoComplete="off" autoCapitalize="off" spellCheck={false} />
        <button type="button" className={styles.chip} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Choose
        </button>
      </div>
      {isOpen && (
        <div className={styles.chips}>
          {words.map((word) => (
            <button
              key={word}
              type="button"
              className={styles.chip}
              aria-disabled={held.includes(word)}
              onClick={() => held.includes(word) || add(word)}
            >
              {word}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Prose({ set, line, field, shared }: ControlProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState<number | null>(null);
  const { value } = shared;
  // In the middle of a sentence, its end is there already.
  const isAtEnd = caret !== null && /^[^\S\n]*(\n|$)/.test(value.slice(caret));
  const before = useDeferredValue(isAtEnd ? value.slice(0, caret) : value === "" ? "" : null);
  // The other cards stand still while this one is edited, so a new reading is no reason to look again.
  const [cards] = useState(set.cards.sheet.cards as DuelCard[]);
  const { id, name, type: noun } = line.card as DuelCard;
  const offered = useMemo(() => {
    const card: DuelCard = { id, name, type: noun, cost: 1, attack: 1, health: 1, keywords: [], effects: "" };
    return before === null ? [] : completions(cards, card, before);
  }, [cards, id, name, noun, before]);
  const take = (text: string): void => {
    flushSync(() => type(set, line, field, text + value.slice(before?.length)));
    area.current?.focus();
    area.current?.setSelectionRange(text.length, text.length);
    setCaret(text.length);
  };
  return (
    <>
      <textarea
        {...shared}
        ref={area}
        rows={3}
        placeholder="What the card does, in English"
        onChange={(event) => {
          shared.onChange(event);
          setCaret(event.target.selectionEnd);
        }}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionEnd)}
      />
      <ul className={styles.completions} aria-label="Completions">
        {offered.map(({ sentence, text }) => (
          <li key={sentence}>
            <button type="button" className={styles.chip} onClick={() => take(text)}>
              {sentence}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The built-in set shows how abilities are written, but its tribes and factions are its own. */
function valuesInUse({ game, cards: own }: OpenSet, column: Column): string[] {
  const examples = column.kind === "text" && column.abilities ? (builtInSheet(game)?.cards ?? []) : [];
  const cards = [...own.sheet.cards, ...examples];
  const values = cards
    .map((card): unknown => Reflect.get(card, column.key))
    .filter((value) => typeof value === "string");
  return [...new Set(values)].filter(Boolean).slice(0, MAX_SUGGESTIONS);
}

function Control(props: ControlProps): ReactNode {
  const { set, line, field, shared } = props;
  const { column, key } = field;
  if (column?.kind === "word" || column?.kind === "flag") return <Choice {...props} />;
  if (column?.kind === "words") return <Keywords {...props} words={Object.keys(column.vocabulary)} />;
  if (column?.kind === "text" && column.prose) return <Prose {...props} />;
  if (column?.kind === "number") {
    const placeholder = line.faults.some((fault) => fault.key === key) ? "" : defaultOf(line, field) || "–";
    const onFocus = ({ target }: { readonly target: HTMLInputElement }): void => {
      shared.onFocus();
      target.select();
    };
    return <input {...shared} inputMode="decimal" autoComplete="off" placeholder={placeholder} onFocus={onFocus} />;
  }
  // A one-line box would drop the breaks of a cell that has them.
  if (shared.value.includes("\n")) return <textarea {...shared} rows={2} />;
  if (column === undefined || key === "id" || key === "name") {
    return <input {...shared} autoComplete="off" placeholder={key && defaultOf(line, field)} />;
  }
  return (
    <>
      <input {...shared} autoComplete="off" autoCapitalize="off" spellCheck={false} list={`${shared.id}values`} />
      <datalist id={`${shared.id}values`}>
        {valuesInUse(set, column).map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </>
  );
}

interface CellProps extends LineProps {
  readonly field: Field;
  /** Its name for a screen reader, if not the field's title. */
  readonly label?: string;
}

export function CellInput({ set, line, field, label = field.title }: CellProps): ReactNode {
  const id = useId();
  // All that is typed in one visit to the cell is undone together.
  const visit = useRef<string>(undefined);
  const { text, was } = cellOf(set.cards, set.work.draft, line.row, field);
  const faults = line.faults.filter(({ key }) => key !== undefined && key === field.key);
  const shared = {
    id,
    value: text,
    "aria-label": label,
    "aria-invalid": faults.length > 0,
    "aria-describedby": faults.length > 0 ? `${id}fault` : undefined,
    "data-cell": field.key ?? "",
    "data-changed": was !== undefined,
    onChange: ({ target }: { readonly target: { readonly value: string } }) =>
      type(set, line, field, target.value, visit.current),
    onFocus(): void {
      visit.current = newId();
    },
  };
  const revert = (): void => {
    type(set, line, field, was ?? "");
    document.getElementById(id)?.focus();
  };
  return (
    <div className={styles.cell}>
      <label htmlFor={id}>{field.title}</label>
      <Control set={set} line={line} field={field} shared={shared} />
      {was !== undefined && (
        <button
          type="button"
          className={styles.revert}
          aria-label={`${label}: was ${was || "blank"}. Revert`}
          onClick={revert}
        >
          <Undo2 size={13} /> {was.length > MAX_WAS_LENGTH ? "Revert" : `was ${was || "blank"}`}
        </button>
      )}
      {faults.length > 0 && (
        <p id={`${id}fault`} className={styles.fault} role="alert">
          {inWords(set.game, faults.map(({ message }) => message).join(" "))}
        </p>
      )}
    </div>
  );
}
