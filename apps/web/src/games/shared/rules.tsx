import type { ReactNode } from "react";
import styles from "./table.module.css";

/** The body of a how-to-play. Its children are list items. */
export function Rules({ goal, children }: { readonly goal: string; readonly children: ReactNode }): ReactNode {
  return (
    <>
      {/* The dialog focuses this first, and so opens at its top. */}
      <p tabIndex={-1} className={styles.goal}>
        {goal}
      </p>
      <ol className={styles.rules}>{children}</ol>
      <p>By keyboard: Tab or the arrows move, Enter chooses, and Escape cancels.</p>
    </>
  );
}
