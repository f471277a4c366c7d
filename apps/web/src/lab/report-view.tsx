import { simulationFindings } from "@deckwright/lab";
import { REPORT_STYLES, type ReportBody, reportBody, reportDocument, sortTable } from "@deckwright/report";
import { Download } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { download } from "../download.ts";
import { Button } from "../ui/button.tsx";
import { attempt } from "./actions.ts";
import type { SetProps } from "./edited-set.ts";
import styles from "./lab.module.css";
import { metaOf } from "./report-meta.ts";
import { isStale } from "./work.ts";

// Adopted, as the server's policy allows no inline style element.
const reportSheet = new CSSStyleSheet();
reportSheet.replaceSync(REPORT_STYLES);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, reportSheet];

export function Report({ body }: { readonly body: ReportBody }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = frame.current;
    if (element === null) return;
    // The report escapes all of its users' text.
    element.innerHTML = body.markup;
    // The page has a first heading of its own.
    element.querySelector("h1")?.setAttribute("aria-level", "2");
    element.onclick = sortTable;
  }, [body]);
  return <div ref={frame} className={styles.report} />;
}

export function DownloadReport({ name, body }: { readonly name: string; readonly body: ReportBody }): ReactNode {
  return (
    <Button onClick={() => attempt(() => download(name, reportDocument(body), "text/html"))}>
      <Download size={18} /> Download report
    </Button>
  );
}

export function ReportView({ set: { game }, work }: SetProps): ReactNode {
  const { simulation, source } = work;
  const report = useMemo(() => {
    if (simulation === null) return null;
    const meta = metaOf("sim", game, source, simulation, [["--games", String(simulation.value.games)]]);
    return reportBody(simulationFindings(game, simulation.value), meta);
  }, [simulation, game, source]);
  if (simulation === null || report === null)
    return <p className={styles.empty}>Simulate, and the charts appear here.</p>;
  return (
    <>
      <div className={styles.row}>
        <DownloadReport name={`${game.name}-report.html`} body={report} />
        {isStale(simulation, work) && (
          <p className={styles.hint}>Stale: the set, rules or bot changed after this run.</p>
        )}
      </div>
      <Report body={report} />
    </>
  );
}
