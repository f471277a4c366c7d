import { cardDisplays, type DuelRules } from "@deckwright/engine";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { Controls } from "./controls.ts";
import styles from "./inspector.module.css";

interface ModesProps {
  readonly card: number;
  readonly rules: DuelRules;
  readonly controls: Controls;
}

/** Asks which way to play a card that says to choose one. */
export function Modes({ card, rules, controls }: ModesProps): ReactNode {
  const { text, modes } = cardDisplays(rules)[card];
  return (
    <Dialog title={rules.cards[card].name} onClose={controls.cancel}>
      <p className={styles.text}>{text}</p>
      <div className={styles.modes}>
        {[...modes.entries()].map(([mode, words]) => (
          <Button key={mode} disabled={!controls.isLegalMode(mode)} onClick={() => controls.choose({ mode })}>
            {words}
            {!controls.isLegalMode(mode) && " (No target)"}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
