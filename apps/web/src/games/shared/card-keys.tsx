// The keys that a card carries wherever it is shown. A card's face places them, and sets their size by its font.
import clsx from "clsx";
import type { ReactNode } from "react";
import styles from "./card-keys.module.css";

interface GemProps {
  readonly letter: "M" | "A" | "H";
  /** Null leaves the key out. */
  readonly value: number | "?" | null;
  readonly isHurt?: boolean;
  readonly className?: string;
}

export function Gem({ letter, value, isHurt, className }: GemProps): ReactNode {
  return value === null ? null : (
    <span className={clsx(styles.gem, styles[letter], isHurt && styles.hurt, className)}>
      <small>{letter}</small>
      {value}
    </span>
  );
}

export function CardId({ id, className }: { readonly id: string; readonly className: string }): ReactNode {
  return <span className={clsx(styles.id, className)}>ID:{id}</span>;
}
