import { illegal, MATCH_OVER, NOT_YOUR_TURN, type Refusal } from "../core/act.ts";
import type { Events } from "../core/events.ts";
import type { Action, Match, Result, Setup, Viewer } from "../core/game.ts";
import { Stream } from "../core/random.ts";
import { FISH_CARDS, FISH_RANKS, lowestRank, RANKS } from "./cards.ts";
import type { FishEvent } from "./events.ts";
import type { FishSettings } from "./game.ts";
import type { FishState } from "./state.ts";
import { ask, open, resign } from "./turns.ts";
import { type FishView, LiveView } from "./view.ts";

// A match, and its actions. An action packs a rank and the seat that is asked for it into one number.

const SEATS = 8;

export interface FishMove {
  /** A position in `FISH_RANKS`. */
  readonly rank: number;
  /** The seat that is asked. */
  readonly asked: number;
}

export const askAction = (rank: number, asked: number): Action => rank * SEATS + asked;
export const rankAsked = (action: Action): number => Math.floor(action / SEATS);
export const seatAsked = (action: Action): number => action & (SEATS - 1);

/** Unpacks a legal action, for screens and bots. */
export function readFishAction(action: Action): FishMove {
  return { rank: rankAsked(action), asked: seatAsked(action) };
}

const NO_SUCH_ACTION = illegal("There is no such action.");
const NOT_YOURSELF = illegal("Ask another player, not yourself.");
const NO_CARDS = illegal("That player has no cards. Ask one who has.");
const NOT_HELD = illegal("You can only ask for a rank that you hold.");

const DECK = FISH_CARDS.map((_, card) => card);

export class FishMatch implements Match<FishView, FishEvent> {
  readonly events: Events<FishEvent>;
  /** The spectator's, then each seat's. */
  private readonly views: (FishView | undefined)[] = [];

  constructor(private readonly state: FishState) {
    this.events = state.events;
  }

  static start({ rules, seed }: Setup<FishSettings>): FishMatch {
    const stock = seed.stream(Stream.deal).shuffle(DECK.slice());
    const handSize = rules.players === 2 ? 7 : 5;
    const dealt: number[][] = [];
    for (let seat = 0; seat < rules.players; seat++) dealt.push(stock.splice(-handSize));
    return new FishMatch(open(rules, dealt, stock, seed.stream(Stream.effects)));
  }

  turn(): number {
    return this.state.turn;
  }

  /** By rank, then seat. */
  actions(seat: number): Action[] {
    const { players, hands, turn, outcome } = this.state;
    const actions: Action[] = [];
    if (seat !== turn || outcome !== null) return actions;
    for (let ranks = hands[seat].ranks; ranks !== 0; ranks &= ranks - 1) {
      for (let asked = 0; asked < players.length; asked++) {
        if (asked !== seat && players[asked].handSize > 0) actions.push(askAction(lowestRank(ranks), asked));
      }
    }
    return actions;
  }

  check(seat: number, action: Action): Refusal | null {
    const { players, hands, turn, outcome } = this.state;
    if (outcome !== null) return MATCH_OVER;
    if (seat !== turn) return NOT_YOUR_TURN;
    const rank = rankAsked(action);
    const asked = seatAsked(action);
    if (!Number.isInteger(action) || rank < 0 || rank >= RANKS || asked >= players.length) return NO_SUCH_ACTION;
    if (asked === seat) return NOT_YOURSELF;
    if (players[asked].handSize === 0) return NO_CARDS;
    return hands[seat].counts[rank] === 0 ? NOT_HELD : null;
  }

  label(_seat: number, action: Action): string {
    return `Ask seat ${seatAsked(action)} for ${FISH_RANKS[rankAsked(action)].plural}`;
  }

  apply(_seat: number, action: Action): void {
    ask(this.state, rankAsked(action), seatAsked(action));
  }

  resign(seat: number): void {
    resign(this.state, seat);
  }

  isOut(seat: number): boolean {
    return this.state.players[seat].resigned;
  }

  view(viewer: Viewer): FishView {
    const seat = viewer !== null && this.state.players[viewer] !== undefined ? viewer : null;
    const index = seat === null ? 0 : seat + 1;
    this.views[index] ??= new LiveView(this.state, seat);
    return this.views[index];
  }

  copy(): FishMatch {
    return new FishMatch(this.state.copy());
  }

  hash(): number {
    return this.state.hash();
  }

  result(): Result | null {
    return this.state.outcome;
  }
}
