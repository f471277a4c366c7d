import { Clapperboard, FlaskConical, Globe } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { LISTINGS, titleOf } from "../games/catalogue.ts";
import { UpdateOffer } from "../install/updates.tsx";
import { heldSeats } from "../online/tickets.ts";
import { StorageWarning } from "../storage/warning.tsx";
import { ButtonRow, LinkButton } from "../ui/button.tsx";
import styles from "./home.module.css";
import { Tile } from "./tile.tsx";

// If it cannot be fetched, the built-in games must still be shown.
const HostedTiles = lazy(() => import("./hosted-tiles.tsx").catch(() => ({ default: (): ReactNode => null })));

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
      <StorageWarning />
      <OnlineSeats />
      <div className={styles.tiles}>
        {LISTINGS.map((listing) => (
          <Tile key={listing.name} {...listing} />
        ))}
        <Suspense>
          <HostedTiles />
        </Suspense>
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
