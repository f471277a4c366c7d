// Shows a card in full while the mouse rests on it, after a long press, or at the key I.
import { clamp } from "@deckwright/engine";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import styles from "./peek.module.css";

const HOVER_MS = 400;
const PRESS_MS = 450;
/** A finger that strays further is dragging or scrolling. */
const STRAY_PIXELS = 10;
const GAP = 10;

/** A card, by the key that its board gave it, and the part of the screen that the panel must leave clear. */
export interface Peeked {
  readonly key: string;
  readonly box: DOMRect;
}

interface PeekProps {
  /** Draws the card that a `data-peek` attribute names, or gives null if it has gone. */
  children(key: string): ReactNode;
  /** For an element that holds many cards, as a canvas does. */
  refine?(peeked: Peeked, x: number, y: number): Peeked | null;
}

const holderOf = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>("[data-peek]") : null;

const isInside = ({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

function usePeeked(refine: PeekProps["refine"]): Peeked | null {
  const [peeked, setPeeked] = useState<Peeked | null>(null);
  const find = useEffectEvent((holder: HTMLElement, x: number, y: number): Peeked | null => {
    if (!holder.isConnected || holder.dataset.peek === undefined) return null;
    const found = { key: holder.dataset.peek, box: holder.getBoundingClientRect() };
    return refine === undefined ? found : refine(found, x, y);
  });

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let shown: Peeked | null = null;
    /** Where a finger came down on a card. */
    let press: { x: number; y: number } | null = null;
    let wasLongPress = false;

    function show(next: Peeked | null): void {
      clearTimeout(timer);
      shown = next;
      setPeeked(next);
    }
    function showLater({ target, clientX, clientY }: PointerEvent, ms: number): void {
      show(null);
      const holder = holderOf(target);
      if (holder === null) return;
      timer = setTimeout(() => {
        show(find(holder, clientX, clientY));
        wasLongPress = press !== null && shown !== null;
      }, ms);
    }
    function swallow(event: Event): void {
      event.preventDefault();
      event.stopPropagation();
    }

    const listening = new AbortController();
    const on = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void): void =>
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    on("pointerdown", (event) => {
      wasLongPress = false;
      press = event.pointerType !== "mouse" && holderOf(event.target) ? { x: event.clientX, y: event.clientY } : null;
      if (press === null) show(null);
      else showLater(event, PRESS_MS);
    });
    on("pointermove", (event) => {
      const { pointerType, buttons, clientX: x, clientY: y } = event;
      if (pointerType === "mouse") {
        if (buttons === 0 && !(shown !== null && isInside(shown.box, x, y))) showLater(event, HOVER_MS);
      } else if (press !== null && Math.hypot(x - press.x, y - press.y) > STRAY_PIXELS) {
        press = null;
        wasLongPress = false;
        show(null);
      }
    });
    on("pointerup", (event) => {
      clearTimeout(timer);
      // A canvas acts as the finger lifts, and not at the click.
      if (wasLongPress && event.target instanceof HTMLCanvasElement) event.stopPropagation();
    });
    on("pointercancel", () => clearTimeout(timer));
    // Reading a card must not play it, or bring up the phone's own menu.
    on("click", (event) => wasLongPress && event.detail > 0 && swallow(event));
    on("contextmenu", (event) => press !== null && swallow(event));
    on("wheel", () => show(null));
    on("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
      const holder = holderOf(target);
      const isAsked = key.toLowerCase() === "i" && !(ctrlKey || metaKey || altKey);
      show(isAsked && holder !== null && shown === null ? find(holder, 0, 0) : null);
    });
    document.documentElement.addEventListener("mouseleave", () => show(null), { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return peeked;
}

/** Above the card if it fits, or else below, or else beside it, and always on the screen. */
function place(panel: HTMLElement, box: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height, style } = panel;
  const within = (at: number, size: number, room: number): string => `${clamp(at, GAP, room - size - GAP)}px`;
  const [above, below] = [box.top - height - GAP, box.bottom + GAP];
  const top = above >= GAP ? above : below + height <= innerHeight ? below : null;
  const beside = box.left > innerWidth - box.right ? box.left - width - GAP : box.right + GAP;
  style.left = within(top === null ? beside : box.left + (box.width - width) / 2, width, innerWidth);
  style.top = within(top ?? above, height, innerHeight);
}

export function Peek({ children, refine }: PeekProps): ReactNode {
  const peeked = usePeeked(refine);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (panel.current !== null && peeked !== null) place(panel.current, peeked.box);
  }, [peeked]);
  const card = peeked && children(peeked.key);
  if (!card) return null;
  return createPortal(
    <div ref={panel} className={styles.peek} role="tooltip">
      {card}
    </div>,
    document.body,
  );
}
