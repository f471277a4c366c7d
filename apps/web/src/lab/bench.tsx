import { ChartColumn, Download, Layers, Lightbulb, Swords, Telescope, WandSparkles } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { useLocation } from "wouter";
import { titleOf } from "../games/catalogue.ts";
import { Button } from "../ui/button.tsx";
import { CardTable } from "./card-table.tsx";
import { DoubtList } from "./doubts.tsx";
import { downloadSheet } from "./downloads.ts";
import { Editor } from "./editor/editor.tsx";
import { useUndoKeys } from "./editor/history.tsx";
import styles from "./lab.module.css";
import { WhatWasRead } from "./reading.tsx";
import { soundSet } from "./results/runs.ts";
import { TuneView } from "./results/tune-view.tsx";
import { DecksView, ExplainView, ReportView } from "./results/views.tsx";
import { RunPanel } from "./run-panel.tsx";
import { StatusBar } from "./status-bar.tsx";
import { attempt, type SetProps, update, useLab } from "./store.ts";

const VIEWS = [
  { name: "cards", title: "Cards", Icon: Layers, Body: CardTable },
  { name: "report", title: "Report", Icon: ChartColumn, Body: ReportView },
  { name: "explain", title: "Explain", Icon: Lightbulb, Body: ExplainView },
  { name: "decks", title: "Decks", Icon: Telescope, Body: DecksView },
  { name: "tune", title: "Tune", Icon: WandSparkles, Body: TuneView },
] as const;

export function Bench({ set }: SetProps): ReactNode {
  const [, navigate] = useLocation();
  const view = useLab((state) => state.view);
  const isEditing = useLab(({ editing }) => editing !== null);
  const { game, work, reading, cards } = set;
  const heading = useRef<HTMLHeadingElement>(null);
  useUndoKeys();
  // The button that led here may be gone, and the focus with it.
  useEffect(() => {
    if (view && reading.doubts && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
  }, [view, reading.doubts]);
  // What lies behind the editor waits until it closes, which keeps typing quick.
  const behind = useRef(set);
  if (!isEditing) behind.current = set;
  const shown = behind.current;
  const { Body } = VIEWS.find(({ name }) => name === view) ?? VIEWS[0];
  const body = useMemo(() => <Body set={shown} />, [Body, shown]);
  const playtest = (): Promise<void> => soundSet().then(() => navigate(`/new/${game.name}/own`));
  return (
    <div className={styles.bench}>
      <div className={styles.head}>
        <h2 ref={heading} tabIndex={-1}>
          {work.source.name} {reading.otherTabs.length > 0 && <small>{cards.tab}</small>}{" "}
          <small>{titleOf(game.name)}</small>
        </h2>
        <div className={styles.row}>
          <Button onClick={() => attempt(downloadSheet)}>
            <Download size={18} /> Download sheet
          </Button>
          <Button onClick={() => attempt(playtest)}>
            <Swords size={18} /> Playtest
          </Button>
        </div>
      </div>
      <div className={`${styles.whole} ${styles.stack}`}>
        <DoubtList work={work} reading={reading} />
        <WhatWasRead set={set} />
      </div>
      <div className={styles.side}>
        <RunPanel set={set} />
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
      <Editor set={set} />
    </div>
  );
}
