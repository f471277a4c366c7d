import { Undo2 } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import styles from "./card-table.module.css";
import { type SetProps, valueIn, withCell } from "./edited-set.ts";
import { changeWork } from "./store.ts";
import { cellKey } from "./work.ts";

interface CellProps extends SetProps {
  readonly index: number;
  readonly column: string;
}

/** A card's keywords or effects, typed as in a sheet. */
export function AbilityCell({ set, work, index, column }: CellProps): ReactNode {
  const faultId = useId();
  const input = useRef<HTMLInputElement>(null);
  const original = set.sheet.cards[index];
  const before = String(valueIn(original, column));
  const typed = work.typed.get(cellKey(original.id, column));
  const fault = set.faults.get(cellKey(original.id, column));
  const label = `${original.name}, ${column}`;
  const type = (text: string): void => changeWork({ typed: withCell(work.typed, original, column, text) });
  const revert = (): void => {
    type(before);
    input.current?.focus();
  };
  return (
    <td className={`${styles.number} ${styles.words}`} data-changed={typed !== undefined}>
      <span className={styles.key} aria-hidden>
        {column}
      </span>
      <input
        ref={input}
        aria-label={label}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        // What was not read is not shown here, and an edit would write over it.
        disabled={set.sheet.origins[index].unmodelled !== null}
        value={typed ?? before}
        aria-invalid={fault !== undefined}
        aria-describedby={fault && faultId}
        onChange={({ target }) => type(target.value)}
      />
      {typed !== undefined && (
        <button type="button" className={styles.revert} aria-label={`${label}: Revert`} onClick={revert}>
          <Undo2 size={13} /> Revert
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
