import { type ClashView, handSlots, TILE } from "@deckwright/engine";
import type { ReactNode } from "react";
import { portraitUrl } from "../../art/portrait.ts";
import type { Session } from "../../session/session.ts";
import { useFrame } from "../../session/session.ts";
import { Peek, type Peeked } from "../shared/peek.tsx";
import { Arena } from "./arena.tsx";
import styles from "./board.module.css";
import { briefOf, CardDetails } from "./card-details.tsx";
import { COLUMNS, spotOf } from "./field.ts";
import { Gauge, Hand } from "./hand.tsx";
import { Clock, News, Player } from "./score.tsx";
import { type ClashSession, useLaying } from "./use-laying.ts";

export { HowToPlay } from "./how-to-play.tsx";

/** In tiles, past a unit's edge: it may have walked on during a long press. */
const PEEK_REACH = 1.5;

/** The card of the unit that is nearest to a point of the arena. */
function unitAt(view: ClashView, home: number, arena: DOMRect, x: number, y: number): Peeked | null {
  const tile = arena.width / COLUMNS;
  const [nearest] = view.sides
    .flatMap(({ units }) => units)
    .map((unit) => {
      const { left, top } = spotOf(home, unit.x, unit.y);
      const away = Math.hypot(left - (x - arena.x) / tile, top - (y - arena.y) / tile) - unit.radius / TILE;
      return { card: unit.card, away };
    })
    .sort((a, b) => a.away - b.away);
  if (nearest === undefined || nearest.away > PEEK_REACH) return null;
  return { key: String(nearest.card), box: new DOMRect(x - tile, y - tile, 2 * tile, 2 * tile) };
}

export function Board(props: { readonly session: Session }): ReactNode {
  const session = props.session as ClashSession;
  const frame = useFrame(session);
  const { view, seats, outcome } = frame;
  const { cards, settings } = session.rules;
  const home = session.seat ?? 0;
  const isOn = session.canAct && outcome === null;
  const laying = useLaying(session, isOn);
  const slots = handSlots(view, session.rules);
  const chosen = laying.slot === null ? undefined : slots[laying.slot];
  const own = view.sides[home];
  const abilities = chosen ? briefOf({ card: cards[chosen.deploys ?? chosen.card], cards }) : "";

  const side = (seat: number): ReactNode => (
    <div className={styles.side}>
      <Player
        name={seats[seat].name}
        emblem={seats[seat].emblem}
        crowns={view.sides[seat].crowns}
        isHome={seat === home}
      />
      <ul className={styles.shown} aria-label={`Cards laid by ${seats[seat].name}`}>
        {view.sides[seat].shown.map((card) => (
          <li key={card} data-peek={card}>
            <img src={portraitUrl(cards[card])} alt={cards[card].name} />
          </li>
        ))}
      </ul>
    </div>
  );
  const watchedGauge = (seat: number): ReactNode => (
    <div className={styles.watched}>
      <span>{seats[seat].name}</span>
      <Gauge label={`Elixir of ${seats[seat].name}`} reading={view.sides[seat]} max={settings.maxElixir} />
    </div>
  );

  return (
    <div className={styles.board} data-watching={view.hand === null}>
      <Arena session={session} laying={laying} card={chosen?.deploys ?? null}>
        <News frame={frame} />
        {abilities !== "" && (
          <p className={styles.abilities} role="status">
            {abilities}
          </p>
        )}
      </Arena>
      <Peek refine={(peeked, x, y) => (peeked.key === "arena" ? unitAt(view, home, peeked.box, x, y) : peeked)}>
        {(key) => <CardDetails card={cards[Number(key)]} cards={cards} />}
      </Peek>
      <div className={styles.score}>
        {side(1 - home)}
        <Clock view={view} settings={settings} />
        {side(home)}
      </div>
      <div className={styles.tray}>
        {view.hand === null ? (
          <>
            {watchedGauge(1)}
            {watchedGauge(0)}
          </>
        ) : (
          <>
            <Hand {...{ cards, slots, isOn, laying }} next={view.next} elixir={own.elixir + own.progress} />
            <Gauge label="Elixir" reading={own} max={settings.maxElixir} />
          </>
        )}
        {isOn && <p className={styles.keys}>Drag a card, or press 1–4, the arrows and Enter.</p>}
      </div>
    </div>
  );
}
