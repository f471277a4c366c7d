import { type ClashEvent, type ClashRules, type ClashView, layAction, type Tile } from "@deckwright/engine";
import { type MouseEvent, type PointerEvent, type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Session } from "../../session/session.ts";
import { COLUMNS, nudge, ROWS, tileAt } from "./field.ts";

export type ClashSession = Session<ClashRules, ClashView, ClashEvent>;

const REFUSAL_MS = 2600;
/** Where the keyboard's cursor starts: on one's own half, before the king. */
const FIRST_SPOT = { left: 8, top: 21 };
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Refused {
  readonly reason: string;
  readonly tile: Tile;
}

interface PointerHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(): void;
  onPointerLeave?(): void;
  onClick?(event: MouseEvent): void;
}

export interface Laying {
  readonly slot: number | null;
  readonly tile: Tile | null;
  readonly refused: Refused | null;
  readonly arena: RefObject<HTMLDivElement | null>;
  readonly onArena: PointerHandlers;
  onCard(slot: number): PointerHandlers;
}

/** Choosing a card and a tile: by drag, by tap and tap, or by keyboard. */
export function useLaying(session: ClashSession, isOn: boolean): Laying {
  const home = session.seat ?? 0;
  const arena = useRef<HTMLDivElement>(null);
  const press = useRef<{ readonly wasChosen: boolean; hasLeft: boolean } | null>(null);
  const cursor = useRef(tileAt(home, FIRST_SPOT));
  const [slot, setSlot] = useState<number | null>(null);
  const [tile, setTile] = useState<Tile | null>(null);
  const [refused, setRefused] = useState<Refused | null>(null);

  function tileUnder({ clientX, clientY }: PointerEvent): Tile | null {
    if (arena.current === null) return null;
    const { left, top, width, height } = arena.current.getBoundingClientRect();
    return tileAt(home, { left: ((clientX - left) / width) * COLUMNS, top: ((clientY - top) / height) * ROWS });
  }

  async function lay(chosen: number | null, at: Tile): Promise<void> {
    // Let go at once, or a second tap on a slow connection would lay the card that is drawn next.
    setSlot(null);
    const reason = chosen === null ? "Pick a card first." : await session.act(layAction(chosen, at.x, at.y));
    setRefused(reason === null ? null : { reason, tile: at });
    if (reason !== null) setSlot((since) => since ?? chosen);
  }

  function choose(chosen: number): void {
    setSlot(chosen);
    setTile(tile ?? cursor.current);
  }

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { key, target } = event;
    const isWithin = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
    if (event.ctrlKey || event.metaKey || event.altKey || isWithin("dialog, input, select")) return;
    if (/^[1-4]$/.test(key)) {
      choose(Number(key) - 1);
      document.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`)?.focus();
    } else if (slot === null) return;
    else if (key === "Escape") setSlot(null);
    else if (key in ARROWS) {
      const from = tile ?? cursor.current;
      cursor.current = from && nudge(home, from, ...ARROWS[key]);
      setTile(cursor.current);
    } else if (key === "Enter" && tile !== null && !isWithin("a, button:not([aria-pressed=true])"))
      void lay(slot, tile);
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    if (!isOn) return;
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [isOn]);
  useEffect(() => {
    if (refused === null) return;
    const timer = setTimeout(() => setRefused(null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refused]);

  function point(event: PointerEvent): void {
    const under = tileUnder(event);
    if (under !== null && press.current !== null) press.current.hasLeft = true;
    setTile((old) => (old?.x === under?.x && old?.y === under?.y ? old : under));
  }

  function stopPointing(): void {
    press.current = null;
    setTile(null);
  }

  const onArena: PointerHandlers = {
    onPointerDown: point,
    onPointerMove: point,
    onPointerUp(event: PointerEvent): void {
      const under = tileUnder(event);
      if (isOn && under !== null && event.button === 0) void lay(slot, under);
    },
    onPointerCancel: stopPointing,
    onPointerLeave: stopPointing,
  };

  const onCard = (own: number): PointerHandlers => ({
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { wasChosen: slot === own, hasLeft: false };
      setSlot(own);
      setTile(null);
    },
    onPointerMove(event: PointerEvent): void {
      if (press.current !== null) point(event);
    },
    onPointerUp(event: PointerEvent): void {
      if (press.current === null) return;
      const under = tileUnder(event);
      if (under !== null) void lay(own, under);
      else if (press.current.wasChosen || press.current.hasLeft) setSlot(null);
      stopPointing();
    },
    onPointerCancel: stopPointing,
    onClick({ detail }: MouseEvent): void {
      // A click with no pointer behind it comes from a key or a screen reader.
      if (detail === 0) choose(own);
    },
  });

  return { slot: isOn ? slot : null, tile, refused, arena, onArena, onCard };
}
