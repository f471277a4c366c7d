import clsx from "clsx";
import { Plus, Swords } from "lucide-react";
import { type CSSProperties, Fragment, type ReactNode, useEffect, useRef } from "react";
import { TargetMark } from "../shared/turns.tsx";
import { CardFace } from "./card-face.tsx";
import { Gear, Plate, roleOf, type SideProps } from "./plate.tsx";
import styles from "./side.module.css";
import { cardLabel } from "./wording.ts";

type PlaceProps = SideProps & { readonly place: number };

function Creature(props: PlaceProps): ReactNode {
  const { frame, cast, controls, seat, place } = props;
  const piece = frame.view.players[seat].board[place];
  const shown = { card: piece.card, piece };
  const { isTarget, isAttacker, lead, className, isPressed } = roleOf(props, place);
  return (
    <button
      type="button"
      className={clsx(styles.creature, className)}
      data-spot={`creature${piece.id}`}
      data-target={isTarget || undefined}
      aria-pressed={isPressed}
      data-peek={`creature ${piece.id}`}
      onClick={() => controls.tapBoard({ seat, place })}
      onContextMenu={(event) => {
        event.preventDefault();
        controls.open(shown);
      }}
    >
      <span className="unseen">{lead + cardLabel(shown, cast)}</span>
      <CardFace {...shown} rules={cast.rules} isSmall />
      {isTarget && <TargetMark />}
      {isAttacker && <Swords className={styles.swords} size={22} />}
    </button>
  );
}

/** Where the picked creature may enter: to the left of the one at `place`, or past the last. */
function Gap({ frame: { view }, cast, controls, seat, place }: PlaceProps): ReactNode {
  if (seat !== view.seat || controls.picked === null) return null;
  const next = view.players[seat].board.at(place);
  const value = next === undefined ? null : place;
  if (controls.step !== "place") {
    return controls.picked.place === value && <span className={clsx(styles.gap, styles.chosen)} />;
  }
  return (
    <button type="button" className={styles.gap} data-target onClick={() => controls.choose({ place: value })}>
      <span className="unseen">
        {next === undefined ? "Place at the right end" : `Place left of ${cast.rules.cards[next.card].name}`}
      </span>
      <Plus size={18} />
    </button>
  );
}

/** A player and their cards in play. */
export function Side(props: SideProps): ReactNode {
  const { frame, seat, isNear } = props;
  const { view, seats } = frame;
  const { board, fallen } = view.players[seat];
  const side = useRef<HTMLElement>(null);
  const hasTurn = view.turn === seat;
  const attacker = hasTurn && view.attacker !== null ? board.at(view.attacker)?.id : undefined;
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
      <div className={styles.inPlay}>
        <Gear {...props} />
        <div className={styles.creatures} style={{ "--count": Math.max(1, board.length) } as CSSProperties}>
          {board.length === 0 && <p>{fallen ? "Fallen" : "No creatures"}</p>}
          {board.map(({ id }, place) => (
            <Fragment key={id}>
              <Gap {...props} place={place} />
              <Creature {...props} place={place} />
            </Fragment>
          ))}
          {board.length > 0 && <Gap {...props} place={board.length} />}
        </div>
      </div>
    </section>
  );
}
