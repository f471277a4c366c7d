import {
  ARENA_LAYOUT,
  type ClashRules,
  type ClashView,
  HAND_SIZE,
  handSlots,
  legalTiles,
  requireWhole,
  TICKS_PER_SECOND,
} from "@deckwright/engine";
import { Arg, Field, Float, Int, ObjectType } from "type-graphql";
import { isInPlay } from "../../rooms/actions.ts";
import { Card, HandCard } from "../card.ts";
import { Always, Maybe } from "../fields.ts";
import type { Action } from "../match/action.ts";
import { BuiltInMatch, Match } from "../match/match.ts";
import { PendingEffect, Zone } from "./abilities.ts";
import { Arena, Gauge, gaugesOf, Shot, Tile, Unit } from "./arena.ts";
import { clashCardsOf } from "./cards.ts";

@ObjectType("ClashMatch", { implements: Match, description: "A match of Clash: two seats, in real time." })
export class ClashMatch extends BuiltInMatch<ClashView> {
  override get rules(): ClashRules {
    return this.state.head.rules as ClashRules;
  }

  override get cards(): readonly Card[] {
    return clashCardsOf(this.rules);
  }

  /** Each playable card on each tile would be some thousand. */
  override get actions(): Action[] {
    return [];
  }

  @Always(() => Int, "The ticks played so far. One is 50 ms.")
  get tick(): number {
    return this.live.tick;
  }

  @Always(() => Boolean, "Whether regular time ran out with the crowns level, so that the next crown wins.")
  get overtime(): boolean {
    const pastRegular = this.tick - this.rules.settings.matchSeconds * TICKS_PER_SECOND;
    return pastRegular > 0 || (pastRegular === 0 && this.live.winners === null);
  }

  @Always(() => Float, "What is left of regular time, or of overtime.")
  get secondsLeft(): number {
    const { matchSeconds, overtimeSeconds } = this.rules.settings;
    const lastTick = (matchSeconds + (this.overtime ? overtimeSeconds : 0)) * TICKS_PER_SECOND;
    return (lastTick - this.tick) / TICKS_PER_SECOND;
  }

  @Always(() => [Int], "By seat, the crowns that it has taken.")
  get crowns(): number[] {
    return this.live.sides.map((side) => side.crowns);
  }

  @Always(() => [Gauge], "By seat.")
  get gauges(): Gauge[] {
    return gaugesOf(this.live);
  }

  @Always(() => Int, "The elixir of a full gauge.")
  get maxElixir(): number {
    return this.rules.settings.maxElixir;
  }

  @Maybe(() => [HandCard], "The viewer's own. Null for a spectator.")
  get hand(): HandCard[] | null {
    if (this.seat === null) return null;
    const { cards } = this;
    const mayLay = isInPlay(this.seatView);
    return handSlots(this.live, this.rules).map(({ slot, card, deploys, cost, playable }) => ({
      slot,
      card: cards[card],
      cost,
      playable: playable && mayLay,
      deploys: deploys === null ? null : cards[deploys],
    }));
  }

  @Maybe(() => Card, "The viewer's next draw. Null for a spectator, and when draws are random.")
  get next(): Card | null {
    const { next } = this.live;
    return next === null ? null : this.cards[next];
  }

  @Maybe(() => [Card], "The viewer's eight cards, in the order of the set. Null for a spectator.")
  get deck(): Card[] | null {
    const { deck } = this.live;
    return deck && this.cardsAt(deck);
  }

  @Always(() => [Unit], "All that stands in the arena, towers included: seat 0's and then seat 1's, oldest first.")
  get units(): Unit[] {
    const { cards, live } = this;
    const { tick } = live;
    const units: Unit[] = [];
    for (const side of live.sides) for (const unit of side.units) units.push(new Unit(unit, cards[unit.card], tick));
    return units;
  }

  @Always(() => [Shot], "All that is in flight.")
  get shots(): Shot[] {
    const { cards } = this;
    return this.live.shots.map((shot) => new Shot(shot, cards[shot.card]));
  }

  @Always(() => [Zone], "The spells that stay on the ground: seat 0's and then seat 1's.")
  get zones(): Zone[] {
    const { cards } = this;
    return this.live.sides.flatMap(({ zones }) => zones.map((zone) => new Zone(zone, cards[zone.card])));
  }

  @Always(() => [PendingEffect], "The effects that wait for their tick: seat 0's and then seat 1's.")
  get pendingEffects(): PendingEffect[] {
    const { cards } = this;
    return this.live.sides.flatMap(({ pending }) => pending.map((each) => new PendingEffect(each, cards[each.card])));
  }

  @Always(() => Arena, "The ground. It never changes.")
  get arena(): Arena {
    return ARENA_LAYOUT;
  }

  @Field(() => [Tile], {
    nullable: true,
    description:
      "Where the viewer may lay the card in `slot`, or else a plain troop or building. Null for a spectator.",
  })
  legalTiles(
    @Arg("slot", () => Int, { nullable: true, description: "A place in the hand, from 0." }) slot?: number | null,
  ): Tile[] | null {
    const { live, seat, rules } = this;
    if (seat === null) return null;
    if (slot === undefined || slot === null) return legalTiles(live, seat);
    const { deploys } = handSlots(live, rules)[requireWhole("slot", slot, 0, HAND_SIZE - 1)];
    return deploys === null ? [] : legalTiles(live, seat, rules, deploys);
  }
}
