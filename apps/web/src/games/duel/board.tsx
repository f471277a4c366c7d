import { type DuelEvent, type DuelRules, type DuelView, handCost, KEYWORDS, type Phase } from "@deckwright/engine";
import type { ReactNode } from "react";
import type { Session } from "../../session/session.ts";
import { useFrame } from "../../session/session.ts";
import { LogButton, useNews } from "../shared/log.tsx";
import { Peek } from "../shared/peek.tsx";
import { Rules, Table } from "../shared/table.tsx";
import { seatsAfter } from "../shared/turns.tsx";
import { animate } from "./animate.ts";
import styles from "./board.module.css";
import { CardFace } from "./card-face.tsx";
import { type DuelSession, type Shown, useControls } from "./controls.ts";
import { Hand, TurnPrompt } from "./dock.tsx";
import { Glossary, Inspector, NamedDetails } from "./inspector.tsx";
import { Modes } from "./modes.tsx";
import { Side } from "./side.tsx";

const PHASES: Readonly<Record<"fixed" | "free", readonly Phase[]>> = {
  fixed: ["mana", "draw", "attack", "play"],
  free: ["mana", "draw", "play"],
};

/** The card that an event holds up to the viewer: another's play, or anyone's secret as it is set off. */
function cardHeldUp(event: DuelEvent, viewer: number | null): number | undefined {
  if (event.type === "played" && event.seat !== viewer) return event.card;
  return event.type === "affected" && event.how === "revealed" ? event.who.creature?.card : undefined;
}

/** The cards that a `data-peek` on the board stands for. */
function peekedCards(key: string, view: DuelView, rules: DuelRules): Shown[] {
  const [zone, number] = key.split(" ");
  const at = Number(number);
  if (zone === "hand")
    return view.hand?.[at] === undefined ? [] : [{ card: view.hand[at], cost: handCost(rules, view, at) }];
  if (zone === "secrets") return view.players[at].secrets.flatMap((card) => (card === null ? [] : [{ card }]));
  const piece =
    zone === "weapon"
      ? view.players[at].weapon
      : view.players.flatMap(({ board }) => board).find(({ id }) => id === at);
  return piece ? [{ card: piece.card, piece }] : [];
}

export function Board(props: { readonly session: Session }): ReactNode {
  const session = props.session as DuelSession;
  const frame = useFrame(session);
  const { view, seats, log } = frame;
  const { rules } = session;
  const { phases } = rules.settings;
  const cast = { rules, names: seats.map(({ name }) => name) };
  const controls = useControls(session, frame);
  const { opened, plan, step, picked } = controls;
  const news = useNews(log);
  const near = view.seat ?? 0;
  const lines = log.flatMap(({ number, text, event }) =>
    text === null ? [] : [{ number, text, isHeading: event.type === "mana" }],
  );
  const heldUp = news
    .flatMap(({ number, event }) => {
      const card = cardHeldUp(event, view.seat);
      return card === undefined ? [] : [{ number, card }];
    })
    .at(-1);
  return (
    <Table
      {...{ news, lines, animate }}
      className={styles.duel}
      logTitle="Log"
      mover={controls.mover}
      choice={step === "mode" ? null : plan}
      onCancel={controls.cancel}
    >
      <div className={styles.field}>
        <div className={styles.foes}>
          {seatsAfter(near, seats.length).map((seat) => (
            <Side key={seat} {...{ frame, cast, controls, seat }} isNear={false} />
          ))}
        </div>
        <ol className={styles.phases} aria-label={`Phases of turn ${view.turnNumber}`}>
          {PHASES[phases].map((phase) => (
            <li key={phase} aria-current={phase === view.phase ? "step" : undefined}>
              {phases === "free" && phase === "play" ? "play and attack" : phase}
            </li>
          ))}
        </ol>
        <Side {...{ frame, cast, controls }} seat={near} isNear />
      </div>
      <div className={styles.dock}>
        <TurnPrompt {...{ session, frame, controls }} />
        {view.hand !== null && !view.players[near].fallen && <Hand {...{ view, cast, controls }} />}
        <div className={styles.log}>
          <LogButton title="Log" lines={lines} />
        </div>
      </div>
      {heldUp !== undefined && (
        <div key={heldUp.number} className={styles.played}>
          <CardFace card={heldUp.card} rules={rules} />
        </div>
      )}
      {step === "mode" && picked && view.hand && <Modes card={view.hand[picked.slot]} {...{ rules, controls }} />}
      {opened && <Inspector {...{ opened, cast }} players={view.players} onClose={() => controls.open(null)} />}
      <Peek>
        {(key) => {
          const cards = peekedCards(key, view, rules);
          return cards.length > 0 && cards.map((shown) => <NamedDetails key={shown.card} {...shown} cast={cast} />);
        }}
      </Peek>
    </Table>
  );
}

export function HowToPlay(): ReactNode {
  return (
    <>
      <Rules goal="Be the last player with any health. A card shows its mana cost (M), attack (A) and health (H).">
        <li>
          <b>Mana</b> refills, and grows by one each turn.
        </li>
        <li>
          <b>Draw</b> a card. An empty deck hurts you instead.
        </li>
        <li>
          <b>Attack</b> with each creature in turn: tap a marked target, or hold. Creatures hit back, and damage stays.
        </li>
        <li>
          <b>Play</b> cards: tap one, then Play, or a marked place or target. Then end your turn.
        </li>
      </Rules>
      <p>With free phases, play and attack in any order: tap a glowing creature, then its target.</p>
      <details>
        <summary>Keywords</summary>
        <Glossary keywords={KEYWORDS} />
      </details>
      <details>
        <summary>Weapons, armour and secrets</summary>
        <p>
          With a weapon you attack as a creature does, and each attack uses 1 of its durability (H). Armour is lost
          before health. A secret stays face down until something sets it off. Overload locks mana in your next turn.
        </p>
      </details>
      <p>To read a card in full, hold a finger or rest the mouse on it. The magnifier does that for players too.</p>
    </>
  );
}
