// A player on the table: their numbers, their weapon and their secrets.
import { counted } from "@deckwright/engine";
import clsx from "clsx";
import { CircleHelp, Gem, Hand, Heart, Layers, Lock, Shield, Skull, Sword } from "lucide-react";
import type { ReactNode } from "react";
import { Emblem, TargetMark } from "../shared/turns.tsx";
import type { Controls, DuelFrame } from "./controls.ts";
import styles from "./side.module.css";
import { Signs } from "./signs.tsx";
import { type Cast, cardLabel, playerFacts } from "./wording.ts";

export interface SideProps {
  readonly frame: DuelFrame;
  readonly cast: Cast;
  readonly controls: Controls;
  readonly seat: number;
  readonly isNear: boolean;
}

interface Role {
  readonly isTarget: boolean;
  readonly isAttacker: boolean;
  /** What a screen reader says before the name. */
  readonly lead: string;
  readonly className: string;
  /** Undefined unless it can be picked to attack. */
  readonly isPressed: boolean | undefined;
}

/** The part that a player, or their creature at a place, has in the move that is being made. */
export function roleOf({ frame: { view }, controls, seat }: SideProps, place: number | null): Role {
  const isTarget = controls.isTarget({ seat, place });
  const isAttacker = controls.attacker?.seat === seat && controls.attacker.place === place;
  const isReady = controls.isReady({ seat, place }) && !(controls.picked && controls.step === "target");
  const mustAttack = isAttacker && view.attacker !== null;
  return {
    isTarget,
    isAttacker,
    lead: isTarget ? "Target " : mustAttack ? "Must attack or hold: " : isReady ? "Attack with " : "",
    className: clsx(isAttacker ? styles.attacker : isReady && styles.ready),
    isPressed: isReady ? isAttacker : undefined,
  };
}

export function Plate(props: SideProps): ReactNode {
  const { frame, cast, controls, seat, isNear } = props;
  const { view, seats, outcome } = frame;
  const player = view.players[seat];
  const { health, maxHealth, armour, attack, mana, turnMana, overload, handSize, deckSize, graveyard, fallen } = player;
  const { name, emblem } = seats[seat];
  const { isTarget, lead, className, isPressed } = roleOf(props, null);
  const left = fallen ? 0 : health;
  return (
    <div className={styles.plate}>
      <button
        type="button"
        className={clsx(styles.player, player.frozenTurns > 0 && styles.frozen, className)}
        data-spot={`player${seat}`}
        data-target={isTarget || undefined}
        aria-pressed={isPressed}
        onClick={() => controls.tapBoard({ seat, place: null })}
      >
        <span className="unseen">{`${lead}${name}, ${playerFacts(player, cast).join(", ")}`}</span>
        <Emblem isNear={isNear} hasTurn={view.turn === seat && outcome === null}>
          {fallen ? <Skull /> : emblem}
        </Emblem>
        <span className={styles.name} aria-hidden>
          <Signs fighter={player} />
          {name}
        </span>
        <span className={styles.health} aria-hidden>
          <Heart /> {left}
          {armour > 0 && (
            <span className={styles.armour} title="Armour">
              <Shield /> {armour}
            </span>
          )}
          <i style={{ backgroundSize: `${(100 * left) / maxHealth}% 100%` }} />
        </span>
        {attack > 0 && (
          <span className={styles.attack} title="Attack" aria-hidden>
            <Sword /> {attack}
          </span>
        )}
        {isTarget && <TargetMark />}
      </button>
      <span className={styles.counts} aria-hidden>
        <span className={styles.mana} title="Mana">
          <Gem /> {mana}/{turnMana}
          {overload > 0 && (
            <span className={styles.overload} title="Overload: mana that the next turn will lack">
              <Lock /> {overload}
            </span>
          )}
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

/** A player's weapon and secrets, which stand beside their creatures. */
export function Gear({ frame, cast, controls, seat }: SideProps): ReactNode {
  const { weapon, secrets } = frame.view.players[seat];
  if (weapon === null && secrets.length === 0) return null;
  const { cards } = cast.rules;
  const known = secrets.flatMap((card) => (card === null ? [] : cards[card].name)).join(", ");
  return (
    <div className={styles.gear}>
      {weapon !== null && (
        <button
          type="button"
          className={styles.weapon}
          data-peek={`weapon ${seat}`}
          onClick={() => controls.open({ card: weapon.card, piece: weapon })}
        >
          <span className="unseen">{cardLabel({ card: weapon.card, piece: weapon }, cast)}</span>
          <b aria-hidden>
            <Sword /> {weapon.attack}/{weapon.health}
          </b>
          <small aria-hidden>{cards[weapon.card].name}</small>
        </button>
      )}
      {secrets.length > 0 && (
        <button
          type="button"
          className={styles.secrets}
          data-peek={`secrets ${seat}`}
          onClick={() => controls.open({ player: seat })}
        >
          <span className="unseen">{`${counted(secrets.length, "secret")}: ${known || "face down"}`}</span>
          <b aria-hidden>
            <CircleHelp /> {secrets.length}
          </b>
          <small aria-hidden>{known || (secrets.length > 1 ? "Secrets" : "Secret")}</small>
        </button>
      )}
    </div>
  );
}
