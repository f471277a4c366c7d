import { type Action, type Rules, YOU } from "@deckwright/engine";
import { isBuiltIn } from "../games/catalogue.ts";
import { Log, outcomeOf } from "../session/log.ts";
import { withSeatNames } from "../session/seats.ts";
import type { Frame, GameInfo, Outcome, Seat, Session } from "../session/session.ts";
import { command } from "./api.ts";
import type { Link, LinkState, SeatView } from "./link.ts";
import { ACT, type MatchState } from "./operations.ts";
import { seatsIn } from "./players.ts";

type Sender = (token: string, action: Action) => Promise<string | null>;

/** A game whose moves have a mutation of their own exports `sendAction` from an online.ts in its folder. */
const SENDERS = import.meta.glob<Sender>("../games/*/online.ts", { eager: true, import: "sendAction" });

/** Says who forfeited, if the viewer did or the match was decided so. */
function forfeitText({ players, seat, ending }: MatchState, seats: readonly Seat[]): string | null {
  const told = (who: string): string => `${who} ran out of time once too often, and forfeited.`;
  if (seat !== null && players[seat].forfeited) return told(YOU);
  const names = seats.filter((_, other) => players[other].forfeited).map(({ name }) => name);
  return names.length > 0 && ending === "resigned" ? told(new Intl.ListFormat("en").format(names)) : null;
}

function outcomeIn(game: GameInfo, match: MatchState, seats: readonly Seat[]): Outcome | null {
  const { closure, winners, ending } = match;
  if (closure === null) return null;
  const forfeit = forfeitText(match, seats);
  if (closure === "PLAYED" && forfeit !== null) return { winners: winners ?? [], cause: forfeit };
  if (closure === "PLAYED") return outcomeOf(game, { winners: winners ?? [], ending: ending ?? undefined });
  const cause =
    closure === "FAULT" ? "The match broke down on the server." : "It expired, as nobody moved for too long.";
  return { winners: [], cause };
}

/** A match that runs on the server, once every seat is taken. */
export class OnlineSession implements Session {
  readonly rules: Rules;
  readonly seat: number | null;
  readonly canAct: boolean;
  private readonly seats: readonly Seat[];
  private readonly log: Log;
  private logged = 0;
  private latest: { readonly from: LinkState; readonly frame: Frame } | null = null;
  private sent: { readonly id: string; readonly answer: Promise<string | null> } | null = null;

  constructor(
    readonly game: GameInfo,
    private readonly link: Link,
  ) {
    const { match, rules } = this.seatView;
    this.rules = rules;
    this.seat = match.seat;
    this.canAct = match.seat !== null;
    this.seats = seatsIn(match).filter((seat) => seat !== null);
    const told = this.seats.map((_, seat) => match.players[seat].name);
    // The server words a hosted game's log.
    const narrate: GameInfo["narrate"] = (...telling) => {
      const line = game.narrate?.(...telling);
      return line ? withSeatNames(line, told, this.seats) : null;
    };
    this.log = new Log(isBuiltIn(game.name) ? game : { ...game, narrate }, rules, this.seats, match.seat);
  }

  frame(): Frame {
    const from = this.link.state;
    if (this.latest?.from === from) return this.latest.frame;
    const { match, events, receivedAt } = this.seatView;
    for (const { number, event } of events) if (number > this.logged) this.log.add(event);
    this.logged = match.lastEvent;
    const frame = {
      view: match.view,
      seats: this.seats,
      actions: match.actions.map(({ number }) => number),
      labels: match.actions.map(({ label }) => label),
      turn: match.turn,
      isOut: match.seat !== null && match.players[match.seat].out,
      log: this.log.latest,
      speed: from.isConnected && match.status === "RUNNING" ? 1 : 0,
      deadline: match.turnSecondsLeft === null ? null : receivedAt + match.turnSecondsLeft * 1000,
      outcome: outcomeIn(this.game, match, this.seats),
    };
    this.latest = { from, frame };
    return frame;
  }

  subscribe(onFrame: () => void): () => void {
    return this.link.listeners.add(onFrame);
  }

  async act(action: Action): Promise<string | null> {
    const { token } = this.link;
    if (token === null) return "You are only watching.";
    const sendAction = SENDERS[`../games/${this.game.name}/online.ts`];
    if (sendAction !== undefined) return sendAction(token, action);
    const { actions } = this.seatView.match;
    const id = actions.find(({ number }) => number === action)?.id;
    if (id === undefined) return actions.length === 0 ? "It is not your turn." : "You cannot do that now.";
    // A second tap, before the board has caught up, is the same wish.
    if (this.sent?.id !== id) this.sent = { id, answer: command(ACT, { token, action: id }) };
    const refusal = await this.sent.answer;
    if (refusal !== null) this.sent = null;
    return refusal;
  }

  private get seatView(): SeatView {
    return this.link.state.seatView as SeatView;
  }
}
