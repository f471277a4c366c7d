import { botNames, defaultBotName, type Game } from "@deckwright/engine";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { BOTS } from "../session/seats.ts";
import { Button } from "../ui/button.tsx";
import styles from "./setup.module.css";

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
