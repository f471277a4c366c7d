import type { ClashCard } from "@deckwright/engine";
import { Crown, Timer } from "lucide-react";
import type { ReactNode } from "react";
import { Face, Gauge } from "./hand.tsx";
import styles from "./how-to-play.module.css";
import { KEEPS } from "./paint/keeps.ts";

const EXAMPLE: ClashCard = { id: "fox", name: "Fox", type: "troop", cost: 3, attack: 90, health: 500 };

function Step({
  picture,
  title,
  children,
}: Readonly<{ picture: ReactNode; title: string; children: ReactNode }>): ReactNode {
  return (
    <li>
      <div className={styles.picture} aria-hidden>
        {picture}
      </div>
      <p>
        <b>{title}</b> {children}
      </p>
    </li>
  );
}

export function HowToPlay(): ReactNode {
  return (
    <ol className={styles.steps}>
      <Step title="Fell their towers." picture={<img src={KEEPS.away.sleeper} alt="" />}>
        Each is a crown, and felling the king wins at once. He sleeps until he is hurt or loses a tower.
      </Step>
      <Step
        title="Drag a card to your half,"
        picture={
          <span className={styles.card}>
            <Face card={EXAMPLE} deploys={EXAMPLE} cost={EXAMPLE.cost} />
          </span>
        }
      >
        or tap it and then a tile. Most spells go anywhere. M is its cost, A its attack, H its health. Hold or hover
        over a card or troop to read it. Keys: 1–4, arrows, Enter, and I to read.
      </Step>
      <Step
        title="Cards cost elixir,"
        picture={<Gauge label="Elixir" reading={{ elixir: 3, progress: 0.5, speed: 1 }} max={5} />}
      >
        which refills by itself. Troops fight on their own: yours stand on rings, theirs on diamonds.
      </Step>
      <Step
        title="Most crowns wins"
        picture={
          <span>
            <Timer size={34} /> <Crown size={34} fill="currentColor" />
          </span>
        }
      >
        when time is up. If level, the next crown in overtime wins, and then tower health decides.
      </Step>
    </ol>
  );
}
