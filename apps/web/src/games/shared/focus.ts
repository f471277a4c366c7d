import { type KeyboardEvent, type RefObject, useLayoutEffect, useRef } from "react";

/** When a move removes the element that has the focus, the prompt takes it. Gives an `onFocus` for the root. */
export function useFocusKeeper(root: RefObject<HTMLElement | null>): (event: { target: Element }) => void {
  const focused = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false || document.activeElement !== document.body) return;
    root.current?.querySelector<HTMLElement>("[data-prompt]")?.focus();
  });
  return ({ target }) => {
    focused.current = target;
  };
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** Left and right go from button to button. Up and down go between each `data-row`, to a target if it has one. */
export function moveFocus(event: KeyboardEvent<HTMLElement>): void {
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
