import type { GameEvent } from "@deckwright/engine";
import clsx from "clsx";
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import type { LogEntry } from "../../session/session.ts";
import { Callout } from "./callout.tsx";
import { moveFocus, useFocusKeeper } from "./focus.ts";
import { type Line, LiveNews, LogPanel } from "./log.tsx";
import { Stage } from "./stage.ts";
import styles from "./table.module.css";
import type { Mover } from "./use-move.ts";

interface TableProps<E extends GameEvent> {
  readonly className: string;
  readonly children: ReactNode;
  readonly news: readonly LogEntry<E>[];
  readonly logTitle: string;
  readonly lines: readonly Line[];
  readonly mover: Mover;
  /** What has been picked, and waits for a target. */
  readonly choice: number | null;
  onCancel(): void;
  /** Must be the same function at each render. */
  animate(stage: Stage, event: E): void;
}

/** What both games of turns stand on: the log, the keyboard, refusals and the layer for animations. */
export function Table<E extends GameEvent>(props: TableProps<E>): ReactNode {
  const { className, children, news, logTitle, lines, mover, choice, onCancel, animate } = props;
  const root = useRef<HTMLDivElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  const onFocus = useFocusKeeper(root);

  useLayoutEffect(() => {
    if (root.current === null || layer.current === null) return;
    stage.current ??= new Stage(root.current, layer.current);
    stage.current.survey();
    for (const { event } of news) animate(stage.current, event);
  }, [news, animate]);

  useEffect(() => {
    const picked = document.activeElement;
    const target = root.current?.querySelector<HTMLElement>("[data-target]");
    if (choice === null || !target || !(picked instanceof HTMLElement)) return;
    target.focus();
    return () => {
      if (root.current?.contains(document.activeElement)) picked.focus();
    };
  }, [choice]);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if ((event.target as Element).closest("dialog")) return;
    if (event.key === "Escape") onCancel();
    if (event.key !== "Enter" && event.key !== " ") mover.dismiss();
    // A key that is held down would otherwise make move after move.
    else if (event.repeat) event.preventDefault();
    moveFocus(event);
  };
  return (
    <div className={styles.room}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears what rises from its buttons */}
      <div
        ref={root}
        className={clsx(styles.table, className)}
        onFocus={onFocus}
        onKeyDown={onKeyDown}
        onPointerDown={mover.dismiss}
      >
        {children}
        <div ref={layer} className={styles.layer} aria-hidden />
        {mover.refusal && <Callout refusal={mover.refusal} />}
      </div>
      <LogPanel title={logTitle} lines={lines} />
      <LiveNews news={news} />
    </div>
  );
}
