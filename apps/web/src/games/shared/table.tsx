import { clamp, type GameEvent } from "@deckwright/engine";
import clsx from "clsx";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useRef,
} from "react";
import type { LogEntry } from "../../session/session.ts";
import { Alert } from "../../ui/notice.tsx";
import { Animator } from "./animator.ts";
import { type Line, LiveNews, LogPanel } from "./log.tsx";
import styles from "./table.module.css";
import type { Mover, Refusal } from "./use-move.ts";

/** When a move removes the element that has the focus, the prompt takes it. Gives an `onFocus` for the root. */
function useFocusKeeper(root: RefObject<HTMLElement | null>): (event: { target: Element }) => void {
  const focused = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false || document.activeElement !== document.body) return;
    root.current?.querySelector<HTMLElement>("[data-prompt]")?.focus();
  });
  return ({ target }) => {
    focused.current = target;
  };
}

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Against bots the board changes at once, so the second half of a double tap would make the next move too. It goes by
 * place, as something else may be under the finger by then. Gives an `onClickCapture` for the root.
 */
function useDoubleTapGuard({ sent }: Mover): (event: MouseEvent) => void {
  const last = useRef<{ time: number; x: number; y: number; sent: number } | null>(null);
  return (event) => {
    const { detail, timeStamp: time, clientX: x, clientY: y } = event;
    const first = last.current;
    // A click with no count comes from a key.
    last.current = detail === 0 ? null : { time, x, y, sent: sent.current };
    if (detail === 0 || first === null || first.sent === sent.current) return;
    // Not every phone's browser counts taps.
    const isQuick = time - first.time < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PIXELS;
    if (detail > 1 || isQuick) event.stopPropagation();
  };
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** Left and right go from button to button. Up and down go between each `data-row`, to a target if it has one. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  const from = event.target as HTMLElement;
  if (step === undefined || event.altKey || event.metaKey || from.closest("[data-row]") === null) return;
  event.preventDefault();
  const rows = [...event.currentTarget.querySelectorAll("[data-row]:has(button)")];
  if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    const row = rows[rows.findIndex((other) => other.contains(from)) + step];
    (row?.querySelector<HTMLElement>("[data-target]") ?? row?.querySelector("button"))?.focus();
    return;
  }
  const stops = rows.flatMap((row) => [...row.querySelectorAll<HTMLElement>("button, [data-prompt]")]);
  stops[stops.indexOf(from) + step]?.focus();
}

const GAP = 6;

/** A refusal, beside its spot and within the table. */
function Callout({ refusal }: { readonly refusal: Refusal }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const table = box.current?.parentElement;
    if (!box.current || !table) return;
    const area = table.getBoundingClientRect();
    const spot = table.querySelector(`[data-spot="${refusal.spot}"]`)?.getBoundingClientRect() ?? area;
    const { offsetWidth: width, offsetHeight: height, style } = box.current;
    const above = spot.top - area.top - height - GAP;
    const left = spot.left - area.left + (spot.width - width) / 2;
    style.left = `${clamp(left, GAP, area.width - width - GAP)}px`;
    style.top = `${above >= 0 ? above : Math.min(spot.bottom - area.top + GAP, area.height - height)}px`;
  }, [refusal]);
  return (
    <div ref={box} className={styles.callout}>
      <Alert>{refusal.text}</Alert>
    </div>
  );
}

interface TableProps<E extends GameEvent> {
  readonly className: string;
  readonly children: ReactNode;
  readonly news: readonly LogEntry<E>[];
  readonly logTitle: string;
  readonly lines: readonly Line[];
  readonly mover: Mover;
  /** What has been picked, and waits for a target. Each new value moves the focus to the first target. */
  readonly choice: number | object | null;
  onCancel(): void;
  /** Must be the same function at each render. */
  animate?(animator: Animator, event: E): void;
}

/** What the boards of Duel, Go Fish and hosted games stand on: the log, the keyboard, refusals and the layer for animations. */
export function Table<E extends GameEvent>(props: TableProps<E>): ReactNode {
  const { className, children, news, logTitle, lines, mover, choice, onCancel, animate } = props;
  const root = useRef<HTMLDivElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  const animator = useRef<Animator>(null);
  const onFocus = useFocusKeeper(root);
  const onClickCapture = useDoubleTapGuard(mover);

  useLayoutEffect(() => {
    if (root.current === null || layer.current === null) return;
    animator.current ??= new Animator(root.current, layer.current);
    animator.current.survey();
    for (const { event } of news) animate?.(animator.current, event);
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
        onClickCapture={onClickCapture}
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

/** The body of a how-to-play. Its children are list items. */
export function Rules({ goal, children }: { readonly goal: string; readonly children: ReactNode }): ReactNode {
  return (
    <>
      {/* The dialog focuses this first, and so opens at its top. */}
      <p tabIndex={-1} className={styles.goal}>
        {goal}
      </p>
      <ol className={styles.rules}>{children}</ol>
      <p>By keyboard: Tab or the arrows move, Enter chooses, and Escape cancels.</p>
    </>
  );
}
