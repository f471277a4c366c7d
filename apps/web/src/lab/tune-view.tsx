import { counted, type Flag, type Tuning, tuningFindings } from "@deckwright/lab";
import { reportBody } from "@deckwright/report";
import { Check, WandSparkles } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/page.tsx";
import { applyTuning, tune } from "./actions.ts";
import type { SetProps } from "./edited-set.ts";
import styles from "./lab.module.css";
import { metaOf } from "./report-meta.ts";
import { DownloadReport, Report } from "./report-view.tsx";
import { Field, JobForm } from "./run-panel.tsx";
import { type Finding, isStale } from "./work.ts";

/** The report lists the edits, and the cards that they do not fix. */
function Outcome({ set, work, tuning }: SetProps & { readonly tuning: Finding<Tuning> }): ReactNode {
  const { game } = set;
  const { source } = work;
  const body = useMemo(() => {
    const { rounds, roundGames } = tuning.fields;
    const flags = tuning.value.locked.map((id): Flag => ["--lock", id]);
    flags.push(["--rounds", rounds.trim()]);
    if (roundGames.trim() !== "") flags.push(["--games", roundGames.replace(/\D/g, "")]);
    return reportBody(tuningFindings(game, tuning.value), metaOf("tune", game, source, tuning, flags));
  }, [tuning, game, source]);
  const { edits } = tuning.value;
  const stale = isStale(tuning, work) || edits.some(({ id }) => work.locks.has(id));
  return (
    <>
      <div className={styles.row}>
        {edits.length > 0 && (
          <Button look="primary" disabled={stale} onClick={() => applyTuning(set, work, tuning)}>
            <Check size={18} /> Apply {counted(edits.length, "edit")}
          </Button>
        )}
        <DownloadReport name={`${game.name}-tuning.html`} body={body} />
        {stale && <p className={styles.hint}>Stale: the set, its locks, the rules or the bot changed. Tune again.</p>}
      </div>
      <Report body={body} />
    </>
  );
}

export function TuneView({ set, work }: SetProps): ReactNode {
  const { fields, locks, tuning } = work;
  return (
    <>
      <Panel title="Even out the set">
        <p className={styles.hint}>
          Tuning looks for small changes to cost, attack and health, with the simulation's bot, seed and rules. Nothing
          changes until you apply them.{" "}
          {locks.size > 0
            ? `It spares ${counted(locks.size, "locked card")}.`
            : "Lock a card in the table to spare it."}
        </p>
        <JobForm
          run={() => tune(set, work)}
          action={
            <>
              <WandSparkles size={18} /> Find edits
            </>
          }
        >
          <Field label="Rounds, at most" name="rounds" fields={fields} />
          <Field label="Matches a round" name="roundGames" fields={fields} placeholder="automatic" />
        </JobForm>
      </Panel>
      {tuning && <Outcome set={set} work={work} tuning={tuning} />}
    </>
  );
}
