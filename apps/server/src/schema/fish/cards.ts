import { FISH_CARDS, FISH_RANKS, FISH_SUITS } from "@deckwright/engine";
import { Int, ObjectType } from "type-graphql";
import { Card } from "../card.ts";
import { Always } from "../fields.ts";

@ObjectType("Rank", { description: "One of the thirteen ranks in Go Fish." })
export class Rank {
  @Always(() => Int, "From 0 for aces to 12 for kings, as in `view` and `data`.")
  readonly index!: number;

  @Always(() => String, "What is printed on the card, such as Q.")
  readonly symbol!: string;

  @Always(() => String, "Such as queen.")
  readonly name!: string;

  @Always(() => String, "Such as queens.")
  readonly plural!: string;
}

export const RANKS: readonly Rank[] = FISH_RANKS.map((rank, index) => ({ ...rank, index }));

export const PACK: readonly Card[] = FISH_CARDS.map(
  (card) => new Card({ ...card, type: FISH_SUITS[card.suit], cost: null, attack: null, health: null }, card),
);
