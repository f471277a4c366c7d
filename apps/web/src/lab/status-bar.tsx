import { grouped } from "@deckwright/lab";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Alert } from "../ui/notice.tsx";
import styles from "./lab.module.css";
import { type Job, update, useLab } from "./store.ts";

function stageOf({ progress, isStopping }: Job): string {
  if (isStopping) return "Stopping…";
  if (progress === null) return "Starting…";
  const { stage, round, done, total } = progress;
  if (stage === "simulate") return done < total ? "Simulating" : "Working out the effects…";
  if (stage === "search") return `Tuning, round ${round}`;
  return stage === "confirm" ? "Checking the edits on a fresh seed" : "Checking with a second bot";
}

function countOf({ progress, secondsLeft }: Job): string {
  if (progress === null) return "";
  const count = `${grouped(progress.done)} of ${grouped(progress.total)}`;
  if (secondsLeft === null) return count;
  const time = secondsLeft < 90 ? `${Math.ceil(secondsLeft)} s` : `${grouped(secondsLeft / 60)} min`;
  return `${count} · ${time} left${progress.stage === "simulate" ? "" : " in this step"}`;
}

/** Stays in sight wherever the page is scrolled. Stages are announced, and counts are not. */
export function StatusBar(): ReactNode {
  const { job, news, problem } = useLab();
  const { done, total } = job?.progress ?? {};
  const isShown = Boolean(job || news || problem);
  return (
    <div className={styles.status} data-shown={isShown}>
      <div>
        <Alert>{problem}</Alert>
        <p role="status">{job ? stageOf(job) : news}</p>
        {job && <progress aria-label="Matches played" value={done} max={total} />}
        {job && <p className={styles.hint}>{countOf(job)}</p>}
      </div>
      {/* One button for both, so that the focus stays when a job ends. */}
      {isShown && (
        <Button onClick={job?.cancel ?? (() => update({ news: "", problem: null }))}>
          {job ? "Cancel" : "Dismiss"}
        </Button>
      )}
    </div>
  );
}
