import type { Example } from "@deckwright/lab";
import { REPORT_STYLES, reportDocument, sortTable } from "@deckwright/report";
import { Download, History, MonitorPlay } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { download } from "../../download.ts";
import { Button } from "../../ui/button.tsx";
import { downloadVersion, presentName } from "../downloads.ts";
import styles from "../lab.module.css";
import { attempt, type SetProps } from "../store.ts";
import { downloadName, type Finding } from "../work.ts";
import { fileReport, type Kind, screenReport } from "./reports.ts";
import { prepareReplay } from "./runs.ts";
import { isStale } from "./standing.ts";

// Adopted, as the server's policy allows no inline style element.
const reportSheet = new CSSStyleSheet();
reportSheet.replaceSync(REPORT_STYLES);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, reportSheet];

interface ReportProps<T> extends SetProps {
  readonly kind: Kind<T>;
  readonly finding: Finding<T>;
  readonly stale?: boolean;
  /** What can be done about it. It stands above the report. */
  readonly children?: ReactNode;
}

export function Report<T>({ set, kind, finding, stale = isStale(finding, set), children }: ReportProps<T>): ReactNode {
  const { game, work, cards } = set;
  const frame = useRef<HTMLDivElement>(null);
  const { value, fields, release } = finding;
  useEffect(() => {
    const element = frame.current;
    if (element === null) return;
    // The report escapes all of its users' text.
    element.innerHTML = screenReport(kind, game, { value, fields, release }).markup;
    // The page has a first heading of its own.
    element.querySelector("h1")?.setAttribute("aria-level", "2");
    element.onclick = sortTable;
  }, [kind, game, value, fields, release]);
  const isOfOtherCards = finding.print !== cards.print;
  const save = async (): Promise<void> => {
    const sheet = isOfOtherCards ? downloadName(work.source, true, finding.print) : await presentName(work);
    const body = fileReport(kind, game, finding, sheet, stale);
    download(`${game.name}-${kind.noun}${stale ? "-out-of-date" : ""}.html`, reportDocument(body), "text/html");
  };
  return (
    <section className={styles.result} aria-label="Result" tabIndex={-1} data-result>
      {stale && (
        <p className={styles.stale}>
          <History size={18} /> Out of date: the cards, rules or bot changed after this run.
        </p>
      )}
      {children}
      <div ref={frame} className={styles.report} />
      <div className={styles.row}>
        <Button onClick={() => attempt(save)}>
          <Download size={18} /> Download report
        </Button>
        {isOfOtherCards && (
          <Button onClick={() => attempt(() => downloadVersion(work, finding))}>
            <Download size={18} /> Download the sheet it ran on
          </Button>
        )}
      </div>
    </section>
  );
}

interface WatchProps extends SetProps {
  readonly finding: Finding<unknown>;
  readonly example: Example;
  /** What the match shows, for a screen reader. */
  readonly of: string;
}

export function WatchButton({ set, finding, example, of }: WatchProps): ReactNode {
  const [, navigate] = useLocation();
  const watch = (): Promise<void> => prepareReplay(set, finding, example).then(() => navigate("/replay"));
  return (
    <Button aria-label={`Watch ${of}`} onClick={() => attempt(watch)}>
      <MonitorPlay size={18} /> Watch
    </Button>
  );
}
