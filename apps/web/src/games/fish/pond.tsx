import { FishingHook } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "../shared/seating.ts";
import stage from "../shared/stage.module.css";
import styles from "./board.module.css";

/** In radians. It spreads any number of cards evenly, and each stays put as others are drawn. */
const GOLDEN_ANGLE = 2.4;
const MAX_HOOKS = 5;

export function Pond({ cards, chances }: { readonly cards: number; readonly chances: number }): ReactNode {
  return (
    <div className={styles.pond}>
      <div className={styles.water} data-spot="pond">
        {[...Array(cards).keys()].map((card) => {
          const reach = 5.4 * Math.sqrt(card);
          const left = `${50 + reach * Math.cos(card * GOLDEN_ANGLE)}%`;
          const top = `${50 + 0.85 * reach * Math.sin(card * GOLDEN_ANGLE)}%`;
          return <i key={card} className={stage.back} style={{ left, top, rotate: `${card * 67}deg` }} />;
        })}
      </div>
      <p>
        <span>{cards} in the pond</span>
        <span>
          {[...Array(Math.min(chances, MAX_HOOKS)).keys()].map((hook) => (
            <FishingHook key={hook} size={16} />
          ))}
          {counted(chances, "chance")} left
        </span>
      </p>
    </div>
  );
}
