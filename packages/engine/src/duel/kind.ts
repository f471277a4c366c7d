import { memo } from "../core/memo.ts";
import type { DuelCard } from "./cards.ts";
import { NO_CHOICE, type Script } from "./effect.ts";
import { bitsOf } from "./keywords.ts";
import { parseEffects } from "./parse-effects.ts";

/** A card as play uses it. */
export class Kind {
  readonly name: string;
  readonly isSpell: boolean;
  readonly cost: number;
  readonly attack: number;
  readonly health: number;
  readonly bits: number;
  readonly onPlay: Script;
  readonly onDeath: Script;
  readonly onTurn: Script;

  /** `card` is the position in the set. */
  constructor(
    readonly card: number,
    source: DuelCard,
  ) {
    this.name = source.name;
    this.isSpell = source.type === "spell";
    // `| 0` keeps the fields small integers, which V8 stores unboxed.
    this.cost = (source.cost ?? 0) | 0;
    this.attack = (source.attack ?? 0) | 0;
    this.health = (source.health ?? 0) | 0;
    this.bits = bitsOf(source.keywords);
    const { play, death, turn } = parseEffects(source.effects, this.isSpell).scripts;
    this.onPlay = play;
    this.onDeath = death;
    this.onTurn = turn;
  }
}

export interface CompiledSet {
  readonly kinds: readonly Kind[];
  readonly byId: ReadonlyMap<string, Kind>;
  /** By card. Listing plays reads these for a whole hand at most steps. */
  readonly costs: Int32Array;
  /** Whether no card is a spell or chooses a target, so that mana and room alone say what can be played. */
  readonly playsAreSimple: boolean;
  readonly hasTurnEffects: boolean;
}

/** Each set is compiled once. */
export const compile: (cards: readonly DuelCard[]) => CompiledSet = memo((cards: readonly DuelCard[]) => {
  const kinds = cards.map((card, index) => new Kind(index, card));
  return {
    kinds,
    byId: new Map(kinds.map((kind) => [cards[kind.card].id, kind])),
    costs: Int32Array.from(kinds, (kind) => kind.cost),
    playsAreSimple: kinds.every((kind) => !kind.isSpell && kind.onPlay.choice === NO_CHOICE),
    hasTurnEffects: kinds.some((kind) => kind.onTurn.effects.length > 0),
  };
});
