import { askAction, FISH_RANKS, type FishEvent, type FishRules, type FishView, YOU } from "@deckwright/engine";
import type { ReactNode } from "react";
import type { Session } from "../../session/session.ts";
import { useFrame } from "../../session/use-frame.ts";
import { Button } from "../../ui/button.tsx";
import { LogButton } from "../shared/log.tsx";
import { Prompt } from "../shared/prompt.tsx";
import { seatsAfter, turnTitle } from "../shared/seating.ts";
import { Table } from "../shared/table.tsx";
import { useChoice, useMove } from "../shared/use-move.ts";
import { useNews } from "../shared/use-news.ts";
import { Angler } from "./angler.tsx";
import { animate } from "./animate.ts";
import styles from "./board.module.css";
import { Hand } from "./hand.tsx";
import { Pond } from "./pond.tsx";
import { askLines } from "./wording.ts";

export default function Board(props: { readonly session: Session }): ReactNode {
  const session = props.session as Session<FishRules, FishView, FishEvent>;
  const frame = useFrame(session);
  const { view, seats, actions, outcome } = frame;
  const news = useNews(frame.log);
  const mover = useMove(session, view);
  const [rank, pick] = useChoice(view);
  const canMove = session.canAct && actions.length > 0;
  const near = view.seat ?? 0;
  const others = seatsAfter(near, seats.length);
  const targets = rank === null ? [] : others.filter((seat) => actions.includes(askAction(rank, seat)));
  const names = seats.map(({ name }, seat) => (session.canAct && seat === view.seat ? YOU : name));
  const lines = askLines(view.asks, names);

  const refuseToWait = (spot: string): void => {
    if (session.canAct && outcome === null) mover.refuse(spot, "It is not your turn.");
  };
  const onAsk = (seat: number): void => {
    if (seat === near) return;
    if (!canMove) refuseToWait(`player${seat}`);
    else if (rank === null) mover.refuse(`player${seat}`, "First pick a rank from your hand.");
    else mover.send(askAction(rank, seat), `player${seat}`);
  };
  const onPick = (tapped: number): void => {
    if (!canMove) refuseToWait(`rank${tapped}`);
    else if (tapped === rank && targets.length === 1) onAsk(targets[0]);
    else pick(tapped === rank ? null : tapped);
  };
  const question = (plural: string): string =>
    targets.length === 1 ? `Ask ${names[targets[0]]} for ${plural}?` : `Choose who to ask for ${plural}.`;
  const hint = rank === null ? "Pick a rank to ask for." : question(FISH_RANKS[rank].plural);

  return (
    <Table
      {...{ news, lines, mover, animate }}
      className={styles.fish}
      logTitle="Asks"
      choice={rank}
      onCancel={() => pick(null)}
    >
      <div className={styles.field}>
        <section className={styles.others} aria-label="Other players" data-row>
          {others.map((seat) => (
            <Angler key={seat} {...{ frame, seat, onAsk }} isNear={false} isTarget={targets.includes(seat)} />
          ))}
        </section>
        <Pond cards={view.stockSize} chances={view.chancesLeft} />
      </div>
      <div className={styles.dock}>
        <div className={styles.near}>
          <Angler {...{ frame, onAsk }} seat={near} isNear isTarget={false} />
        </div>
        <Prompt
          title={turnTitle(session, frame, view.turn)}
          hint={canMove ? hint : ""}
          isYours={canMove}
          deadline={frame.deadline}
        >
          {rank !== null && <Button onClick={() => pick(null)}>Cancel</Button>}
          {targets.length === 1 && (
            <Button look="primary" onClick={() => onAsk(targets[0])}>
              Ask
            </Button>
          )}
        </Prompt>
        {view.hand !== null && <Hand hand={view.hand} picked={rank} canMove={canMove} onPick={onPick} />}
        <div className={styles.log}>
          <LogButton title="Asks" lines={lines} />
        </div>
      </div>
    </Table>
  );
}
