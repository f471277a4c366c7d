import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./table.module.css";

interface EmblemProps {
  readonly children: ReactNode;
  /** It is at the viewer's side of the table. */
  readonly isNear: boolean;
  readonly hasTurn: boolean;
}

export function Emblem({ children, isNear, hasTurn }: EmblemProps): ReactNode {
  return (
    <span className={styles.emblem} data-near={isNear} data-turn={hasTurn} aria-hidden>
      {children}
    </span>
  );
}

/** Marks a legal target by shape, as well as by colour. */
export function TargetMark(): ReactNode {
  return <Crosshair className={styles.target} size={22} />;
}
