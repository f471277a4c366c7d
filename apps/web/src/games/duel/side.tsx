import { counted, type DuelCard } from "@deckwright/engine";
import clsx from "clsx";
import { Gem, Hand, Heart, Layers, Skull, Swords } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Emblem, TargetMark } from "../shared/turns.tsx";
import { CardFace } from "./card-face.tsx";
import type { Controls, DuelFrame } from "./controls.ts";
import styles from "./side.module.css";
import { cardLabel } from "./wording.ts";

interface SideProps {
  readonly frame: DuelFrame;
  readonly cards: readonly DuelCard[];
  readonly controls: Controls;
  readonly seat: number;
  readonly isNear: boolean;
}

function Plate({ frame: { view, seats, outcome }, controls, seat, isNear }: SideProps): ReactNode {
  const { health, maxHealth, mana, turnMana, handSize, deckSize, graveyard, fallen } = view.players[seat];
  const { name, emblem } = seats[seat];
  const isTarget = controls.isTarget(seat, null);
  const left = fallen ? 0 : health;
  const counts = `${mana} of ${turnMana} mana, ${handSize} in hand, ${deckSize} in the deck`;
  return (
    <div className={styles.plate}>
      <button
        type="button"
        className={styles.player}
        data-spot={`player${seat}`}
        data-target={isTarget || undefined}
        aria-disabled={!isTarget}
        onClick={() => controls.tapBoard(seat, null)}
      >
        <span className="unseen">{`${isTarget ? "Target " : ""}${name}, ${fallen ? "fallen" : `health ${health} of ${maxHealth}, ${counts}`}`}</span>
        <Emblem isNear={isNear} hasTurn={view.turn === seat && outcome === null}>
          {fallen ? <Skull /> : emblem}
        </Emblem>
        <span className={styles.name} aria-hidden>
          {name}
        </span>
        <span className={styles.health} aria-hidden>
          <Heart /> {left}
          <i style={{ backgroundSize: `${(100 * left) / maxHealth}% 100%` }} />
        </span>
        {isTarget && <TargetMark />}
      </button>
      <span className={styles.counts} aria-hidden>
        <span className={styles.mana} title="Mana">
          <Gem /> {mana}/{turnMana}
        </span>
        <span title="Cards in hand">
          <Hand /> {handSize}
        </span>
        <span title="Cards in the deck" data-spot={`deck${seat}`}>
          <Layers /> {deckSize}
        </span>
      </span>
      <button
        type="button"
        className={styles.graveyard}
        data-spot={`graveyard${seat}`}
        title="Graveyard"
        onClick={() => controls.open({ graveyard: seat })}
      >
        <span className="unseen">{`${name}'s graveyard, ${counted(graveyard.length, "card")}`}</span>
        <Skull size={16} />
        <span aria-hidden>{graveyard.length}</span>
      </button>
    </div>
  );
}

/** A player and their creatures. */
export function Side(props: SideProps): ReactNode {
  const { frame, cards, controls, seat, isNear } = props;
  const { view, seats } = frame;
  const { board, fallen } = view.players[seat];
  const side = useRef<HTMLElement>(null);
  const hasTurn = view.turn === seat;
  const attacker = hasTurn && view.attacker !== null ? board[view.attacker].id : null;
  useEffect(() => {
    if (!hasTurn) return;
    const inFront = side.current?.querySelector(`[data-spot="creature${attacker}"]`) ?? side.current;
    inFront?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [hasTurn, attacker]);
  return (
    <section
      ref={side}
      className={clsx(styles.side, isNear && styles.near, seats.length > (isNear ? 4 : 2) && styles.crowded)}
      aria-label={`${seats[seat].name}'s side`}
      data-fallen={fallen}
      data-row
    >
      <Plate {...props} />
      <div className={styles.creatures}>
        {board.length === 0 && <p>{fallen ? "Fallen" : "No creatures"}</p>}
        {board.map((creature, place) => {
          const isTarget = controls.isTarget(seat, place);
          const isAttacker = creature.id === attacker;
          const label = cardLabel(cards[creature.card], cards, creature);
          return (
            <button
              key={creature.id}
              type="button"
              className={clsx(styles.creature, isAttacker && styles.attacker)}
              data-spot={`creature${creature.id}`}
              data-target={isTarget || undefined}
              onClick={() => controls.tapBoard(seat, place)}
              onContextMenu={(event) => {
                event.preventDefault();
                controls.open({ card: creature.card, creature });
              }}
            >
              <span className="unseen">{`${isTarget ? "Target " : isAttacker ? "Must attack or hold: " : ""}${label}`}</span>
              <CardFace card={cards[creature.card]} cards={cards} creature={creature} isPiece />
              {isTarget && <TargetMark />}
              {isAttacker && <Swords className={styles.swords} size={22} />}
            </button>
          );
        })}
      </div>
    </section>
  );
}
