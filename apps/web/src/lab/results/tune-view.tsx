import { counted, editableColumns, signed, usualColumns } from "@deckwright/lab";
import { Check, WandSparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/page.tsx";
import { keyInWords, keyTitle } from "../../ui/plain-words.ts";
import { Portrait } from "../card-line.tsx";
import styles from "../lab.module.css";
import { Field, JobForm } from "../run-panel.tsx";
import { attempt, changeFields, type SetProps } from "../store.ts";
import type { TuningFinding } from "../work.ts";
import { decide, openEdits, setSkipped } from "./accepting.ts";
import { Report } from "./report.tsx";
import { TUNING } from "./reports.ts";
import { tune } from "./runs.ts";
import { editStates, isTuningStale } from "./standing.ts";

const BARRED = { locked: "The card is locked", changed: "The card has changed since" };

function Edits({ set, tuning }: SetProps & { readonly tuning: TuningFinding }): ReactNode {
  const { edits, comparison } = tuning.value;
  const states = editStates(tuning, set);
  const waiting = openEdits(set);
  const accepted = states.filter((state) => state === "accepted").length;
  const cards = new Map(set.cards.lines.map(({ card }) => [card.id, card]));
  const [was, is] = [comparison?.before, comparison?.after].map(
    (run) => new Map(run?.cards.map(({ id, effect }) => [id, effect])),
  );
  return (
    <Panel title="Proposed edits">
      <div className={styles.row}>
        <Button
          look="primary"
          aria-disabled={waiting.length === 0}
          onClick={() => attempt(() => decide(waiting, "after"))}
        >
          <Check size={18} /> Accept {waiting.length === edits.length ? "all" : "the rest"}
        </Button>
        <p className={styles.hint} role="status">
          {accepted} of {counted(edits.length, "edit")} accepted.
          {accepted > 0 &&
            accepted < edits.length &&
            " They were checked together, so simulate again if you take only some."}
        </p>
      </div>
      <ul className={styles.items}>
        {edits.map(({ id, name, column, before, after }, i) => {
          const [state, card, what] = [states[i], cards.get(id), `${name}, ${keyInWords(column)}`];
          const toggle = (): Promise<void> => decide([i], state === "accepted" ? "before" : "after");
          return (
            <li key={`${column} ${id}`} data-state={state}>
              {card && <Portrait card={card} />}
              <p>
                <bdi>{name}</bdi>
                <span>
                  {keyTitle(column)} <del>{before}</del> → <ins>{after}</ins>
                </span>
                {comparison && (
                  <small>
                    Effect {signed(was.get(id) ?? null)} → {signed(is.get(id) ?? null)}
                  </small>
                )}
              </p>
              {state === "locked" || state === "changed" ? (
                <small>{BARRED[state]}</small>
              ) : (
                <div className={styles.row}>
                  <Button
                    aria-label={`Accept: ${what}`}
                    aria-pressed={state === "accepted"}
                    onClick={() => attempt(toggle)}
                  >
                    {state === "accepted" && <Check size={18} />} Accept
                  </Button>
                  <Button
                    aria-label={`Skip: ${what}`}
                    aria-pressed={state === "skipped"}
                    disabled={state === "accepted"}
                    onClick={() => setSkipped(i, state !== "skipped")}
                  >
                    Skip
                  </Button>
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

function Columns({ set: { rules, work } }: SetProps): ReactNode {
  const usual = usualColumns(rules);
  const chosen = work.fields.columns ?? usual;
  const all = [...new Set([...usual, ...editableColumns(rules)])];
  const tick = (key: string, isOn: boolean): void =>
    changeFields({ columns: all.filter((each) => (each === key ? isOn : chosen.includes(each))) });
  return (
    <fieldset className={styles.ticks}>
      <legend>What may change</legend>
      {all.map((key) => (
        <label key={key}>
          <input type="checkbox" checked={chosen.includes(key)} onChange={({ target }) => tick(key, target.checked)} />
          {key === "effects" ? "Numbers in abilities" : keyTitle(key)}
        </label>
      ))}
    </fieldset>
  );
}

export function TuneView({ set }: SetProps): ReactNode {
  const { fields, locks, tuning } = set.work;
  const locked = set.cards.lines.filter(({ row }) => locks.has(row)).length;
  return (
    <>
      <Panel title="Even out the set">
        <p className={styles.hint}>
          Tuning looks for small changes, with the simulation's bot, seed and rules. Nothing changes until you accept
          it. {locked > 0 ? `It spares ${counted(locked, "locked card")}.` : "Lock a card in the table to spare it."}
        </p>
        <JobForm run={tune} Icon={WandSparkles} action="Find edits">
          <Columns set={set} />
          <Field label="Largest change" name="maxStep" fields={fields} placeholder="no limit" inputMode="decimal" />
          <Field label="Rounds, at most" name="rounds" fields={fields} />
          <Field label="Matches a round" name="roundGames" fields={fields} placeholder="automatic" />
        </JobForm>
      </Panel>
      {tuning && (
        <Report set={set} kind={TUNING} finding={tuning} stale={isTuningStale(tuning, set)}>
          {tuning.value.edits.length > 0 && <Edits set={set} tuning={tuning} />}
        </Report>
      )}
    </>
  );
}
