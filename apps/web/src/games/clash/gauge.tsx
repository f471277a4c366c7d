import type { SideView } from "@deckwright/engine";
import type { CSSProperties, ReactNode } from "react";
import styles from "./gauge.module.css";

interface GaugeProps {
  readonly label: string;
  readonly reading: Pick<SideView, "elixir" | "progress" | "speed">;
  readonly max: number;
}

/** Beyond this, a notch for each elixir would hide the bar. */
const MAX_NOTCHES = 20;

export function Gauge({ label, reading: { elixir, progress, speed }, max }: GaugeProps): ReactNode {
  return (
    <div className={styles.gauge} data-full={elixir === max}>
      <meter className="unseen" aria-label={label} value={elixir} max={max} />
      <b aria-hidden>{elixir}</b>
      <div className={styles.tube} style={{ "--notches": max > MAX_NOTCHES ? 1 : max } as CSSProperties}>
        <i style={{ scale: `${Math.min(1, (elixir + progress) / max)} 1` }} />
        <i style={{ scale: `${elixir / max} 1` }} />
      </div>
      {speed !== 1 && <em title="Elixir speed">×{speed}</em>}
    </div>
  );
}
