import { Check, ChevronLeft, ChevronRight, Copy, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { StorageWarning } from "../../storage/warning.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Alert } from "../../ui/notice.tsx";
import { inWords } from "../../ui/plain-words.ts";
import { rowKey } from "../draft.ts";
import { attempt, type SetProps, update, useLab } from "../store.ts";
import { CellInput } from "./cell-input.tsx";
import { type Field, fieldsOf } from "./cells.ts";
import styles from "./editor.module.css";
import { addCard, deleteCard } from "./edits.ts";
import { UndoButtons } from "./history.tsx";
import { type LineProps, Preview } from "./preview.tsx";

const FIRST_KEYS = ["name", "type", "cost", "attack", "health", "text", "keywords", "effects"];

function widthOf({ key, column }: Field): string {
  if (column === undefined || key === "name" || key === "type") return styles.half;
  const isLong = column.kind === "words" || (column.kind === "text" && (column.prose || column.abilities));
  return isLong ? styles.whole : styles.third;
}

function Form({ set, line }: LineProps): ReactNode {
  // Typing may change how a column is read, and the box that is typed in must stay where it is.
  const [fields] = useState(() => fieldsOf(set));
  const form = useRef<HTMLDivElement>(null);
  const [isNew] = useState(set.work.draft.has(rowKey(line.row)));
  useEffect(() => {
    // After the dialog has opened, and chosen a focus of its own.
    queueMicrotask(() => {
      const first = form.current?.querySelector<HTMLElement>(`[aria-invalid=true]${isNew ? ", [data-cell=name]" : ""}`);
      first?.focus();
      if (first instanceof HTMLInputElement) first.select();
    });
  }, [isNew]);
  const groups = [
    { title: null, own: FIRST_KEYS.flatMap((first) => fields.filter(({ key }) => key === first)) },
    { title: "Details", own: fields.filter(({ key }) => key !== undefined && !FIRST_KEYS.includes(key)) },
    { title: "Your other columns", own: fields.filter(({ key }) => key === undefined) },
  ].filter(({ own }) => own.length > 0);
  const loose = line.faults.filter(({ key }) => key === undefined || !fields.some((field) => field.key === key));
  return (
    <div ref={form} className={styles.form}>
      {loose.length > 0 && (
        <div className={styles.whole}>
          <Alert>
            {inWords(set.game, loose.map(({ message }) => message.replace(/^(?=[a-z])/, "This row ")).join(" "))}
          </Alert>
        </div>
      )}
      {groups.flatMap(({ title, own }) => [
        title && (
          <h3 key={title} className={styles.whole}>
            {title}
          </h3>
        ),
        ...own.map((field) => (
          <div key={field.place} className={widthOf(field)}>
            <CellInput set={set} line={line} field={field} />
          </div>
        )),
      ])}
    </div>
  );
}

/** Every change is made at once, so closing it loses nothing. */
export function Editor({ set }: SetProps): ReactNode {
  const editing = useLab((state) => state.editing);
  const problem = useLab(({ news }) => news?.isProblem && news.text);
  const { lines } = set.cards;
  const at = lines.findIndex(({ row }) => row === editing);
  const close = (): void => update({ editing: null });
  // Its card was undone, or deleted in another tab.
  useEffect(() => {
    if (editing !== null && at < 0) update({ editing: null });
  }, [editing, at]);
  if (at < 0) return null;
  const line = lines[at];
  const step = (by: number): void => update({ editing: lines[(at + by + lines.length) % lines.length].row });
  return (
    <Dialog title={<bdi>{line.card.name || "A card with no name"}</bdi>} onClose={close}>
      <div className={styles.editor}>
        <Preview set={set} line={line} />
        <Form key={line.row} set={set} line={line} />
      </div>
      <Alert>{problem}</Alert>
      <StorageWarning />
      <div className={styles.tools}>
        <UndoButtons work={set.work} />
        <Button look="icon" aria-label="Copy card" title="Copy card" onClick={() => attempt(() => addCard(line.row))}>
          <Copy size={20} />
        </Button>
        <Button
          look="icon"
          aria-label="Delete card"
          title="Delete card"
          disabled={lines.length === 1}
          onClick={() => deleteCard(set, line)}
        >
          <Trash2 size={20} />
        </Button>
        <span className={styles.steps}>
          <Button look="icon" aria-label="Previous card" title="Previous card" onClick={() => step(-1)}>
            <ChevronLeft />
          </Button>
          <Button look="icon" aria-label="Next card" title="Next card" onClick={() => step(1)}>
            <ChevronRight />
          </Button>
        </span>
        <Button look="primary" onClick={close}>
          <Check size={18} /> Done
        </Button>
      </div>
    </Dialog>
  );
}
