import { type Game, printable, toHex } from "@deckwright/engine";
import { type Plan, type PlayedMatch, RELEASE } from "@deckwright/lab";
import { grouped, matchLength } from "../lab/format.ts";

/** How one match of a run went. */
export function describeMatch(game: Game, plan: Plan, index: number, played: PlayedMatch, asJson: boolean): string {
  const { bots, decks, result, hash } = played;
  const { winners, length, ending } = result;
  const seats = bots.map((bot, seat) => ({ bot, deck: decks[seat]?.map((card) => plan.rules.cards[card].id) }));
  const measures = (game.measures ?? []).map(({ key, label, scale }, i) => ({
    key,
    label,
    value: Number(((result.measures?.[i] ?? 0) / scale).toFixed(6)),
  }));
  if (asJson) {
    const run = { format: 1, release: RELEASE, game: plan.game, seed: plan.seed, settings: plan.rules.settings };
    return JSON.stringify(
      { ...run, match: index, seats, winners, length, ending, measures, hash: toHex(hash) },
      null,
      2,
    );
  }
  const outcome = winners.length === 1 ? `Seat ${winners[0]} won` : `Seats ${winners.join(" and ")} drew`;
  const cause = ending === undefined ? "" : `, decided by ${game.endings?.[ending].label}`;
  return [
    `${plan.game}: match ${index}, seed ${plan.seed}`,
    ...seats.map(({ bot, deck }, seat) => `Seat ${seat}: ${bot}${deck ? ` with ${deck.join(",")}` : ""}`),
    `${outcome} after ${matchLength(game, length)}${cause}.`,
    ...measures.map(({ label, value }) => `${label}: ${grouped(value, 2)}`),
    `Final hash: ${toHex(hash)}`,
  ]
    .map(printable)
    .join("\n");
}
