// Who plays: one's own profile, and the opponents.

import { botNames, defaultBotName, type Game, PROFILES } from "@deckwright/engine";
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { BOTS, profileOf } from "../session/seats.ts";
import { keep, recall } from "../storage.ts";
import { Button } from "../ui/button.tsx";
import styles from "./setup.module.css";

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
  readonly game: Game;
  /** Null for a friend. */
  readonly value: readonly (string | null)[];
  onChange(opponents: (string | null)[]): void;
}

export function Opponents({ game, value, onChange }: OpponentsProps): ReactNode {
  const offered = BOTS.filter(({ name }) => botNames(game).includes(name));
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
        <Button onClick={() => onChange([...value, defaultBotName(game)])}>
          <Plus size={18} /> Add a seat
        </Button>
      )}
    </>
  );
}
