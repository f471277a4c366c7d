import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import styles from "./arena.module.css";
import { COLUMNS, middleOf, ROWS } from "./field.ts";
import { ArenaPainter } from "./paint/painter.ts";
import type { ClashSession, Laying, Refused } from "./use-laying.ts";

interface ArenaProps {
  readonly session: ClashSession;
  readonly laying: Laying;
  /** What the chosen card would deploy. */
  readonly card: number | null;
  readonly children: ReactNode;
}

function Refusal({ home, refused }: { readonly home: number; readonly refused: Refused }): ReactNode {
  const { left, top } = middleOf(home, refused.tile);
  const place = { "--across": left / COLUMNS, top: `${(100 * top) / ROWS}%` } as CSSProperties;
  return (
    <div className={styles.refusal} style={place} data-below={top < 7}>
      <p role="alert">{refused.reason}</p>
    </div>
  );
}

export function Arena({ session, laying, card, children }: ArenaProps): ReactNode {
  const { tile, refused } = laying;
  const ground = useRef<HTMLCanvasElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<ArenaPainter>(null);
  useEffect(() => {
    if (ground.current === null || canvas.current === null) return;
    const opened = new ArenaPainter(session, ground.current, canvas.current);
    painter.current = opened;
    return () => opened.close();
  }, [session]);
  useEffect(() => painter.current?.setAim(card === null ? null : { card, tile }), [card, tile]);
  return (
    <div
      ref={laying.arena}
      className={styles.arena}
      data-aiming={card !== null}
      data-peek={laying.slot === null ? "arena" : undefined}
      {...laying.onArena}
    >
      <canvas ref={ground} />
      <canvas ref={canvas} role="img" aria-label="Arena" />
      {children}
      {refused && <Refusal home={session.seat ?? 0} refused={refused} />}
    </div>
  );
}
