import { grouped } from "@deckwright/lab";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Alert } from "../ui/notice.tsx";
import styles from "./lab.module.css";
import { attempt, type Job, update, useLab } from "./store.ts";

function countOf({ progress, secondsLeft }: Job): string {
  if (progress === null) return "";
  const count = `${grouped(progress.done)} of ${grouped(progress.total)}`;
  if (secondsLeft === null) return count;
  const time = secondsLeft < 90 ? `${Math.ceil(secondsLeft)} s` : `${grouped(secondsLeft / 60)} min`;
  return `${count} · ${time} left${progress.isStep ? " in this step" : ""}`;
}

/** Stays in sight wherever the page is scrolled. Stages are announced, and counts are not. */
export function StatusBar(): ReactNode {
  const job = useLab((state) => state.job);
  const news = useLab((state) => state.news);
  const { done, total, stage = "Starting…" } = job?.progress ?? {};
  const isShown = Boolean(job || news);
  return (
    <div className={styles.status} data-shown={isShown}>
      <div>
        <Alert>{news?.isProblem && news.text}</Alert>
        <div role="status">
          {news && !news.isProblem && <p>{news.text}</p>}
          {job && <p>{job.isStopping ? "Stopping…" : stage}</p>}
        </div>
        {job && <progress aria-label="Matches played" value={done} max={total} />}
        {job && <p className={styles.hint}>{countOf(job)}</p>}
        {news?.offers && (
          <div className={styles.row}>
            {news.offers.map(({ label, run }) => (
              <Button key={label} look="primary" onClick={() => attempt(run)}>
                {label}
              </Button>
            ))}
          </div>
        )}
      </div>
      {/* One button for both, so that the focus stays when a job ends. */}
      {isShown && (
        <Button
          look={job ? "plain" : "icon"}
          aria-label={job ? "Cancel" : "Dismiss"}
          onClick={job?.cancel ?? (() => update({ news: null }))}
        >
          {job ? "Cancel" : <X />}
        </Button>
      )}
    </div>
  );
}
