import type { ReactNode } from "react";
import type { GameInfo } from "../session/session.ts";
import { Panel } from "../ui/page.tsx";
import styles from "./setup.module.css";

/** The choices that only an online match has. */
export interface Hosting {
  readonly isListed: boolean;
  /** 0 for no timer. */
  readonly turnSeconds: number;
}

export const USUAL_HOSTING: Hosting = { isListed: false, turnSeconds: 120 };

const TIMERS = [
  [30, "30 seconds"],
  [60, "1 minute"],
  [120, "2 minutes"],
  [600, "10 minutes"],
  [0, "None"],
] as const;

interface HostingProps {
  readonly game: GameInfo;
  /** Without one, nobody joins or waits. */
  readonly hasFriend: boolean;
  readonly sendsOwnSet: boolean;
  readonly value: Hosting;
  onChange(hosting: Hosting): void;
}

export function HostingFields({ game, hasFriend, sendsOwnSet, value, onChange }: HostingProps): ReactNode {
  return (
    <Panel title="Online">
      {!hasFriend && <p>This match is played on the server, so it needs a connection.</p>}
      {hasFriend && (
        <label className={styles.check}>
          <input
            type="checkbox"
            checked={value.isListed}
            onChange={({ target }) => onChange({ ...value, isListed: target.checked })}
          />
          List it publicly, so that anyone can join
        </label>
      )}
      {hasFriend && game.clock === undefined && (
        <label className={styles.check}>
          Turn timer
          <select
            value={value.turnSeconds}
            onChange={({ target }) => onChange({ ...value, turnSeconds: Number(target.value) })}
          >
            {TIMERS.map(([seconds, label]) => (
              <option key={seconds} value={seconds}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      {sendsOwnSet && (
        <p>
          Your set from the lab will be sent to the server and kept with the match. Anyone who plays or watches can read
          it.
        </p>
      )}
    </Panel>
  );
}
