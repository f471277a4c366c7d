import type { FishPlayerView, FishView, Match } from "@deckwright/engine";
import type { Claims } from "../claims.ts";

function isTrueOf({ known, unknown }: FishPlayerView, held: readonly number[]): boolean {
  return held.every((count, rank) => {
    let hidden = count - known[rank];
    if (hidden <= 0) return hidden === 0;
    for (const ranks of unknown) hidden -= (ranks >> rank) & 1;
    return hidden <= 0;
  });
}

export function fishClaims(match: Match<FishView>): Claims {
  const { players, stockSize, turn } = match.view(null);
  const hands = players.map((_, seat) => match.view(seat).hand ?? []);
  const held = players.map((_, seat) => match.view(seat).held ?? []);
  const cards: number[] = [];
  let books = 0;
  for (const hand of hands) cards.push(...hand);
  for (const player of players) {
    books += player.books.length;
    for (const rank of player.books) cards.push(4 * rank, 4 * rank + 1, 4 * rank + 2, 4 * rank + 3);
  }
  return {
    conserved: cards.length + stockSize === 52 && new Set(cards).size === cards.length,
    sizes: players.every(({ handSize }, seat) => handSize === hands[seat].length),
    booksLaid: held.every((counts) => counts.every((count) => count < 4)),
    endsAtThirteen: (books === 13) === (match.result()?.ending === "books"),
    canAsk: match.result() !== null || match.actions(turn).length > 0,
    knowledgeIsTrue: players.every((player, seat) => isTrueOf(player, held[seat])),
  };
}
