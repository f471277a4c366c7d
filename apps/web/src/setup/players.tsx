// Who plays: one's own profile, and the opponents.

import { PROFILES } from "@deckwright/engine";
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { BOTS, profileOf } from "../session/seats.ts";
import type { GameInfo } from "../session/session.ts";
import { keep, recall } from "../storage/local.ts";
import { Button } from "../ui/button.tsx";
import styles from "./setup.module.css";

/** Every game has it. */
export const GENTLE_BOT = "random";

/** The id of the profile that this browser last chose. */
export function useProfile(): [string, (id: string) => void] {
  const [profile, setProfile] = useState(() => profileOf(recall("profile")).id);
  const choose = (id: string): void => {
    keep("profile", id);
    setProfile(id);
  };
  return [profile, choose];
}

export function ProfilePicker({ value, onChange }: { readonly value: string; onChange(id: string): void }): ReactNode {
  return (
    <div className={styles.profiles} role="radiogroup" aria-label="Profile">
      {PROFILES.map(({ id, name, emblem }) => (
        <label key={id}>
          <input type="radio" name="profile" checked={id === value} onChange={() => onChange(id)} />
          <span aria-hidden>{emblem}</span>
          {name}
        </label>
      ))}
    </div>
  );
}

interface OpponentsProps {
  readonly game: GameInfo;
  /** The names of those that can take a seat. */
  readonly bots: readonly string[];
  /** Null for a friend. */
  readonly value: readonly (string | null)[];
  onChange(opponents: (string | null)[]): void;
}

export function Opponents({ game, bots, value, onChange }: OpponentsProps): ReactNode {
  const others = bots.filter((bot) => !BOTS.some(({ name }) => name === bot));
  const offered = [
    ...BOTS.filter(({ name }) => bots.includes(name)),
    ...others.map((name) => ({ name, title: name, level: "this server's own", emblem: "🤖" })),
  ];
  const { min, max } = game.players;
  return (
    <>
      {[...value.entries()].map(([place, bot]) => (
        <div key={place} className={styles.opponent}>
          <select
            aria-label={`Opponent ${place + 1}`}
            value={bot ?? ""}
            onChange={({ target }) => onChange(value.with(place, target.value || null))}
          >
            {offered.map(({ name, title, level, emblem }) => (
              <option key={name} value={name}>
                {emblem} {title} bot: {level}
              </option>
            ))}
            <option value="">🌐 A friend, online</option>
          </select>
          {value.length + 1 > min && (
            <Button
              look="icon"
              aria-label={`Remove opponent ${place + 1}`}
              onClick={() => onChange(value.toSpliced(place, 1))}
            >
              <X />
            </Button>
          )}
        </div>
      ))}
      {value.length + 1 < max && (
        <Button onClick={() => onChange([...value, value.findLast((bot) => bot !== null) ?? GENTLE_BOT])}>
          <Plus size={18} /> Add a seat
        </Button>
      )}
    </>
  );
}
