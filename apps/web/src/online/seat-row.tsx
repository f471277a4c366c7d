import clsx from "clsx";
import { UserRoundPlus } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./online.module.css";
import type { Summary } from "./operations.ts";
import { seatsIn } from "./players.ts";

export function SeatRow({ match, you }: { readonly match: Summary; readonly you?: number | null }): ReactNode {
  return (
    <ul className={styles.seats} aria-label="Seats" aria-live="polite">
      {[...seatsIn(match).entries()].map(([place, seat]) => (
        <li key={place} className={clsx(seat === null && styles.open, place === you && styles.you)}>
          <span aria-hidden>{seat?.emblem ?? <UserRoundPlus size={30} />}</span>
          {seat?.name ?? "Open seat"}
          {(place === you || seat?.isBot) && <small>{place === you ? "you" : "bot"}</small>}
          {place !== you && match.players[place].awaited && <small>away</small>}
        </li>
      ))}
    </ul>
  );
}
