import { verdictText } from "@deckwright/engine";
import { Pause, Play, StepBack, StepForward } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useSyncExternalStore } from "react";
import { Button } from "../ui/button.tsx";
import { clockText } from "../ui/time.ts";
import type { Playhead } from "./playhead.ts";
import styles from "./replay.module.css";
import type { ReplaySession } from "./replay-session.ts";

const SPEEDS = [0.5, 1, 2, 4, 8];
const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

interface ControlsProps {
  readonly playhead: Playhead;
  readonly session: ReplaySession;
  onSeat(seat: number | null): void;
}

export function Controls({ playhead, session, onSeat }: ControlsProps): ReactNode {
  const { position, isPlaying, speed } = useSyncExternalStore(playhead.subscribe, () => playhead.state);
  const { game, length, result } = playhead.timeline;
  const tickMs = game.clock?.tickMs;
  // One tick is too little to see, so in real time a step is a second.
  const stride = tickMs === undefined ? 1 : Math.round(1000 / tickMs);
  const timeAt = (tick: number): string => clockText(Math.floor((tick * (tickMs ?? 0)) / 1000));
  const place = tickMs === undefined ? `Move ${position} of ${length}` : `${timeAt(position)} of ${timeAt(length)}`;
  const verdict =
    result === null
      ? "The replay stops here"
      : verdictText(
          result.winners,
          session.seats.map(({ name }) => name),
        );
  const toggle = (): void => (isPlaying ? playhead.pause() : playhead.play());
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === " ") toggle();
    else if (event.key in ARROWS) playhead.step(ARROWS[event.key] * stride);
    else return;
    event.preventDefault();
  }
  return (
    <section className={styles.controls} aria-label="Replay controls">
      <div className={styles.track}>
        <p>
          <span>{place}</span>
          <strong role="status">{position === length && verdict}</strong>
        </p>
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={place}
          max={length}
          value={position}
          onKeyDown={onKeyDown}
          onChange={({ target }) => playhead.seek(Number(target.value))}
        />
      </div>
      <div className={styles.buttons}>
        <Button look="icon" aria-label="Step back" title="Step back" onClick={() => playhead.step(-stride)}>
          <StepBack />
        </Button>
        <Button look="primary" className={styles.play} aria-label={isPlaying ? "Pause" : "Play"} onClick={toggle}>
          {isPlaying ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
        </Button>
        <Button look="icon" aria-label="Step forward" title="Step forward" onClick={() => playhead.step(stride)}>
          <StepForward />
        </Button>
        <select aria-label="Speed" value={speed} onChange={({ target }) => playhead.setSpeed(Number(target.value))}>
          {SPEEDS.map((option) => (
            <option key={option} value={option}>
              {option}×
            </option>
          ))}
        </select>
        <select
          aria-label="Whose hand"
          value={session.seat ?? ""}
          onChange={({ target }) => onSeat(target.value === "" ? null : Number(target.value))}
        >
          {[...session.seats.entries()].map(([seat, { name }]) => (
            <option key={seat} value={seat}>
              {name}'s hand
            </option>
          ))}
          <option value="">No hand</option>
        </select>
      </div>
    </section>
  );
}
