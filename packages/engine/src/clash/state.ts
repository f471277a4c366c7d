import type { Deck } from "../core/cards.ts";
import { Events } from "../core/events.ts";
import type { Result, Setup } from "../core/game.ts";
import { Hasher } from "../core/hash.ts";
import { memo } from "../core/memo.ts";
import { Stream } from "../core/random.ts";
import { Arena } from "./arena/arena.ts";
import { type Kind, kindsOf } from "./arena/kind.ts";
import type { ClashRules } from "./card-rules.ts";
import type { ClashCard } from "./cards.ts";
import { ElixirGauge } from "./elixir/gauge.ts";
import { Hand } from "./elixir/hand.ts";
import { Player } from "./elixir/player.ts";
import type { ClashEvent } from "./events.ts";
import { type ClashSettings, parseSpeedUps, type SpeedUp } from "./settings.ts";

export interface Side {
  readonly player: Player<Kind>;
  readonly deck: Deck;
  /** The different cards laid so far, the latest last. */
  shown: readonly number[];
}

interface Fixtures {
  readonly kinds: readonly Kind[];
  readonly tower: Kind;
  readonly king: Kind;
  readonly speedUps: readonly SpeedUp[];
}

const fixturesOf = memo((rules: ClashRules): Fixtures => {
  const kinds = kindsOf(rules.cards);
  const ofType = (type: string): Kind => kinds[rules.cards.findIndex((card) => card.type === type)];
  return {
    kinds,
    tower: ofType("tower"),
    king: ofType("king"),
    speedUps: parseSpeedUps(rules.settings.speedUps) ?? [],
  };
});

/** Everything that a match holds, with an empty arena until it is started, copied or restored. */
export class ClashState {
  readonly fixtures: Fixtures;
  readonly arena: Arena;
  outcome: Result | null = null;

  constructor(
    readonly rules: ClashRules,
    readonly sides: readonly Side[],
  ) {
    this.fixtures = fixturesOf(rules);
    this.arena = new Arena(
      new Events<ClashEvent>((observer) => {
        for (let seat = 0; seat < 2; seat++) {
          for (const kind of sides[seat].player.hand.cards) observer.drew(seat, kind.card);
        }
      }),
      (seat, amount) => sides[seat].player.gauge.gain(amount),
    );
  }

  static start({ rules, decks, seed }: Setup<ClashSettings, ClashCard>): ClashState {
    const { kinds, tower, king } = fixturesOf(rules);
    const { draw, shuffle } = rules.settings;
    const sides = decks.map((deck, seat): Side => {
      const cards = Array.from(deck, (card) => kinds[card]);
      const hand = new Hand(cards, { draw, shuffle, seed: seed.stream(Stream.draw, seat) });
      return { player: new Player(new ElixirGauge(rules.settings), hand), deck, shown: [] };
    });
    const state = new ClashState(rules, sides);
    state.arena.raiseTowers(tower, king);
    return state;
  }

  copy(): ClashState {
    const sides = this.sides.map(({ player, deck, shown }): Side => ({ player: player.copy(), deck, shown }));
    const copy = new ClashState(this.rules, sides);
    const { tick, armies, shots, agendas } = this.arena;
    const seen = agendas.map(({ pending, zones }, seat) => ({ units: armies[seat].units, pending, zones }));
    copy.arena.restore(this.rules.cards, tick, seen, shots);
    for (let seat = 0; seat < 2; seat++) copy.arena.armies[seat].nextSerial = armies[seat].nextSerial;
    copy.outcome = this.outcome;
    return copy;
  }

  hash(): number {
    const hasher = new Hasher();
    for (const { player, shown } of this.sides) {
      player.gauge.hashInto(hasher);
      player.hand.hashInto(hasher, (kind) => kind.card);
      hasher
        .int(player.lastPlay?.deployed.card ?? -1)
        .int(player.lastPlay?.cost ?? -1)
        .ints(shown);
    }
    this.arena.hashInto(hasher);
    return hasher.ints(this.outcome?.winners ?? []).finish();
  }
}
