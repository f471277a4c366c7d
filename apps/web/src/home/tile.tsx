import { Layers, Play, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { Listing } from "../games/catalogue.ts";
import { isUnfinished } from "../local/kept.ts";
import { LinkButton } from "../ui/button.tsx";
import styles from "./home.module.css";

export function Tile({ name, title, blurb, facts, hasDecks, scene }: Listing): ReactNode {
  const canContinue = isUnfinished(name);
  return (
    <section className={styles.tile} aria-label={title}>
      <svg className={styles.scene} viewBox="0 0 360 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        {scene}
      </svg>
      <header>
        <h2>{title}</h2>
        <p>{facts}</p>
      </header>
      <p className={styles.blurb}>{blurb}</p>
      <div className={styles.actions}>
        {canContinue && (
          <LinkButton look="primary" href={`/play/${name}`}>
            Continue
          </LinkButton>
        )}
        <LinkButton look={canContinue ? "plain" : "primary"} href={`/new/${name}`}>
          {!canContinue && <Play size={18} fill="currentColor" />}
          Play
        </LinkButton>
        <LinkButton href={`/new/${name}/friend`}>
          {!canContinue && <Users size={18} />}
          With a friend
        </LinkButton>
        {hasDecks && (
          <LinkButton href={`/decks/${name}`}>
            {!canContinue && <Layers size={18} />}
            Decks
          </LinkButton>
        )}
      </div>
    </section>
  );
}
