import { findGame } from "@deckwright/engine";
import type { Sheet } from "@deckwright/sheets";
import { ChartColumn, Download, Layers, Swords, WandSparkles } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { useLocation } from "wouter";
import { titleOf } from "../games/catalogue.ts";
import { Button } from "../ui/button.tsx";
import { attempt, downloadSheet, handOver } from "./actions.ts";
import { CardTable } from "./card-table.tsx";
import { editedSet } from "./edited-set.ts";
import styles from "./lab.module.css";
import { WhatWasRead } from "./reading.tsx";
import { ReportView } from "./report-view.tsx";
import { RunPanel } from "./run-panel.tsx";
import { StatusBar } from "./status-bar.tsx";
import { update, useLab } from "./store.ts";
import { TuneView } from "./tune-view.tsx";
import type { Work } from "./work.ts";
import type { Reading } from "./workers/sheet.worker.ts";

interface BenchProps {
  readonly work: Work;
  readonly reading: Reading;
  readonly sheet: Sheet;
  readonly gameName: string;
}

const VIEWS = [
  { name: "cards", title: "Cards", Icon: Layers, Body: CardTable },
  { name: "report", title: "Report", Icon: ChartColumn, Body: ReportView },
  { name: "tune", title: "Tune", Icon: WandSparkles, Body: TuneView },
] as const;

export function Bench({ work, reading, sheet, gameName }: BenchProps): ReactNode {
  const [, navigate] = useLocation();
  const { view, problem } = useLab();
  const set = useMemo(() => editedSet(findGame(gameName), sheet, work.typed), [gameName, sheet, work.typed]);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here may be gone, and the focus with it.
  useEffect(() => {
    if (view && document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [view]);
  const { Body } = VIEWS.find(({ name }) => name === view) ?? VIEWS[0];
  // Progress comes many times a second, and changes nothing here.
  const body = useMemo(() => <Body set={set} work={work} />, [Body, set, work]);
  return (
    <div className={styles.bench}>
      <div className={styles.head}>
        <h2 ref={heading} tabIndex={-1}>
          {work.source.name} <small>{titleOf(gameName)}</small>
        </h2>
        <div className={styles.row}>
          <Button onClick={() => attempt(() => downloadSheet(set, work))}>
            <Download size={18} /> Download sheet
          </Button>
          {problem?.startsWith("Cannot write") && (
            <Button onClick={() => attempt(() => downloadSheet(set, work, "csv"))}>Download as CSV</Button>
          )}
          <Button onClick={() => attempt(() => navigate(handOver(set, work)))}>
            <Swords size={18} /> Playtest
          </Button>
        </div>
      </div>
      <div className={styles.whole}>
        <WhatWasRead source={work.source} reading={reading} sheet={sheet} />
      </div>
      <div className={styles.side}>
        <RunPanel set={set} work={work} />
      </div>
      <StatusBar />
      <div className={styles.stack}>
        <nav className={styles.views} aria-label="Lab">
          {VIEWS.map(({ name, title, Icon }) => (
            <button key={name} type="button" aria-current={name === view} onClick={() => update({ view: name })}>
              <Icon size={18} /> {title}
            </button>
          ))}
        </nav>
        {body}
      </div>
    </div>
  );
}
