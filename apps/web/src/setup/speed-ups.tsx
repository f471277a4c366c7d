import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import styles from "./setup.module.css";

const NONE = "none";
const USUAL_GAP_SECONDS = 30;

interface SpeedUpsProps {
  /** As the setting is written: `60:2,90:3`. A number may be blank or wrong while it is being typed. */
  readonly value: string;
  readonly isWrong: boolean;
  onChange(value: string): void;
}

/** Clash's `speedUps`, with a row for each change of speed. */
export function SpeedUps({ value, isWrong, onChange }: SpeedUpsProps): ReactNode {
  const rows = value === NONE ? [] : value.split(",").map((pair) => pair.split(":"));
  const change = (next: readonly string[][]): void => onChange(next.map((row) => row.join(":")).join() || NONE);
  const [lastSecond = 0, lastSpeed = 1] = rows.at(-1)?.map((typed) => Number(typed) || 0) ?? [];

  return (
    <fieldset className={styles.speedUps}>
      <legend>
        <b>Speed-ups</b> When elixir starts to come faster, or slower
        {isWrong && <em> Each needs a whole second of the match, later than the last, and a speed from 0 to 100.</em>}
      </legend>
      {[...rows.entries()].map(([place, [second, speed = ""]]) => (
        <div key={place}>
          From
          <input
            aria-label={`Second of speed-up ${place + 1}`}
            inputMode="numeric"
            value={second}
            onChange={({ target }) => change(rows.with(place, [target.value.replace(/\D/g, ""), speed]))}
          />
          s, speed ×
          <input
            aria-label={`Speed of speed-up ${place + 1}`}
            inputMode="decimal"
            value={speed}
            onChange={({ target }) => change(rows.with(place, [second, target.value.replace(/[,:]/g, ".")]))}
          />
          <Button
            look="icon"
            aria-label={`Remove speed-up ${place + 1}`}
            onClick={() => change(rows.toSpliced(place, 1))}
          >
            <X />
          </Button>
        </div>
      ))}
      <Button onClick={() => change([...rows, [lastSecond + USUAL_GAP_SECONDS, lastSpeed + 1].map(String)])}>
        <Plus size={18} /> Add a speed-up
      </Button>
    </fieldset>
  );
}
