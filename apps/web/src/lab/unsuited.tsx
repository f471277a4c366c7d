import { counted, grouped } from "@deckwright/lab";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { attempt, simulate } from "./actions.ts";
import type { SetProps } from "./edited-set.ts";
import styles from "./lab.module.css";
import { changeWork, labState } from "./store.ts";
import { isStale } from "./work.ts";

/** Leads the table when its effects say more of the rules than of the cards, and offers rules that suit the set. */
export function Unsuited({ set, work }: SetProps): ReactNode {
  const { simulation } = work;
  if (simulation?.value.unsuited === undefined || isStale(simulation, work)) return null;
  const { seldomAffordable, cards, suggestion } = simulation.value.unsuited;
  const changes = Object.entries(suggestion?.settings ?? {}).map(([key, value]) => [key, String(value)]);
  const rerun = (): void => {
    if (labState().job !== null) return;
    const fields = { ...work.fields, settings: { ...work.fields.settings, ...Object.fromEntries(changes) } };
    changeWork({ fields });
    void attempt(() => simulate(set, { ...work, fields }));
  };
  return (
    <div className={styles.question}>
      <p>
        <b>The rules do not suit this set.</b> {grouped(seldomAffordable)} of {counted(cards, "card")} are seldom
        affordable, so change the rules before you change cards.
      </p>
      {suggestion && (
        <div className={styles.row}>
          <Button onClick={rerun}>
            Simulate with{" "}
            {suggestion.preset ? `the ${suggestion.preset} preset` : changes.map((pair) => pair.join("=")).join(", ")}
          </Button>
        </div>
      )}
    </div>
  );
}
