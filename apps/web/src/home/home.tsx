import { Clapperboard, FlaskConical, Globe, Play, Users } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { LISTINGS, type Listing, titleOf } from "../games/catalogue.ts";
import { UpdateOffer } from "../install/updates.tsx";
import { heldSeats } from "../online/tickets.ts";
import { recall } from "../storage.ts";
import { ButtonRow, LinkButton } from "../ui/button.tsx";
import styles from "./home.module.css";

function isUnfinished(game: string): boolean {
  const saved = recall(`match.${game}`);
  return typeof saved === "object" && saved !== null && "isOver" in saved && saved.isOver === false;
}

function Tile({ name, title, blurb, facts, scene }: Listing): ReactNode {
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
      </div>
    </section>
  );
}

/** The way back to the online matches that this browser has not seen end. It asks nothing of the server. */
function OnlineSeats(): ReactNode {
  const seats = heldSeats().filter(({ isOver }) => !isOver);
  if (seats.length === 0) return null;
  const [{ id, game }] = seats;
  return (
    <ButtonRow>
      <LinkButton look="primary" href={`/match/${id}`}>
        <Globe size={18} /> Back to your online match{game && ` of ${titleOf(game)}`}
      </LinkButton>
      {seats.length > 1 && <LinkButton href="/online">And {seats.length - 1} more</LinkButton>}
    </ButtonRow>
  );
}

export function Home(): ReactNode {
  useEffect(() => {
    document.title = "Deckwright";
  }, []);
  return (
    <main className={styles.home}>
      <header className={styles.logo}>
        <h1>
          <img src="/icon.svg" alt="" />
          Deckwright
        </h1>
        <p>Play the cards. Then make your own.</p>
      </header>
      <UpdateOffer />
      <OnlineSeats />
      <div className={styles.tiles}>
        {LISTINGS.map((listing) => (
          <Tile key={listing.name} {...listing} />
        ))}
      </div>
      <nav className={styles.more} aria-label="More">
        <LinkButton href="/online">
          <Globe />
          Join or watch
        </LinkButton>
        <LinkButton href="/lab">
          <FlaskConical />
          Balance lab
        </LinkButton>
        <LinkButton href="/replay">
          <Clapperboard />
          Replays
        </LinkButton>
      </nav>
      <footer className={styles.small}>
        <a href="/graphql">API playground</a>
        <a href="/privacy.html">Privacy</a>
      </footer>
    </main>
  );
}
