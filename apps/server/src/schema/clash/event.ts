import { type ClashEvent as EngineEvent, TILE } from "@deckwright/engine";
import { Float, ID, Int, ObjectType } from "type-graphql";
import type { NumberedEvent } from "../../streams/match-streams.ts";
import { Card } from "../card.ts";
import { Always, Maybe } from "../fields.ts";
import { type AnyOf, Event } from "../match/event.ts";
import { clashCardsOf } from "./cards.ts";

@ObjectType("ClashEvent", {
  implements: Event,
  description:
    "Its types are laid, drew, spawned, hit, blast, effect, chained, healed, gained, fell, woke, crown, speed, overtime and ended.",
})
export class ClashEvent extends Event {
  @Always(() => Int, "When it happened.")
  readonly tick: number;

  @Maybe(() => Card, "laid, drew, spawned, hit, blast, effect, chained, healed, gained, fell: the card.")
  readonly card?: Card;

  @Maybe(() => Card, "laid: what was deployed, which for a mirror is the card that it repeated.")
  readonly deployed?: Card;

  @Maybe(() => Int, "laid: the elixir paid.")
  readonly cost?: number;

  @Maybe(() => Int, "drew: the slot that the card took. Only its player gets this event.")
  readonly slot?: number;

  @Maybe(() => Float, "laid, blast, effect: the centre, in tiles across the arena. chained: where the hit jumped from.")
  readonly x?: number;

  @Maybe(() => Float, "laid, blast, effect: the centre, in tiles along the arena. chained: where the hit jumped from.")
  readonly y?: number;

  @Maybe(() => Float, "blast, effect: its radius in tiles.")
  readonly radius?: number;

  @Maybe(() => ID, "spawned, hit, chained, healed, fell: the unit.")
  readonly unit?: number;

  @Maybe(() => Int, "hit: the damage.")
  readonly damage?: number;

  @Maybe(() => String, "effect: what it did to its area: damage, heal, stun, slow, haste, push or pull.")
  readonly verb?: string;

  @Maybe(() => Int, "healed: the health. gained: the elixir, of which a full gauge leaks the rest.")
  readonly amount?: number;

  @Maybe(() => Boolean, "hit: whether it stunned.")
  readonly stunned?: boolean;

  @Maybe(() => Boolean, "fell: whether its lifetime ran out.")
  readonly expired?: boolean;

  @Maybe(() => Int, "crown: the seat's crowns now.")
  readonly crowns?: number;

  @Maybe(() => Float, "speed: how fast both gauges now fill.")
  readonly speed?: number;

  @Maybe(() => [Int], "ended: the winner, or both seats in a draw.")
  readonly winners?: readonly number[];

  @Maybe(() => String, "ended: king, crowns, overtime, tiebreak, level or resigned.")
  readonly ending?: string;

  constructor(numbered: NumberedEvent) {
    super(numbered);
    const event = numbered.event as EngineEvent;
    const { card, deployed, x, y, radius, ...plain } = event as AnyOf<EngineEvent>;
    const cards = clashCardsOf(this.state.head.rules);
    const inTiles = (place: number): number => (event.type === "laid" ? place + 0.5 : place / TILE);
    Object.assign(this, plain);
    this.tick = event.tick;
    if (card !== undefined) this.card = cards[card];
    if (deployed !== undefined) this.deployed = cards[deployed];
    if (x !== undefined) this.x = inTiles(x);
    if (y !== undefined) this.y = inTiles(y);
    if (radius !== undefined) this.radius = radius / TILE;
  }
}
