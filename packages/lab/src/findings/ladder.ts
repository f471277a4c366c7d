// What a ladder says of its bots.
import type { Ladder, Rating } from "../ladder.ts";
import type { Findings, GameFacts } from "./model.ts";
import { matchupSection, rateInWords } from "./play.ts";
import { provenanceOf, titleOf } from "./run.ts";
import { type Field, numberField, tableOf, textField } from "./tables.ts";
import { counted, grouped, matches, named, present, range, say, UNKNOWN } from "./wording.ts";

const whole = (elo: number | null): string => (elo === null ? UNKNOWN : grouped(Math.round(elo) + 0));

export function ladderFindings(game: GameFacts, ladder: Ladder): Findings {
  const { bots, matchups, partial, games, seed } = ladder;
  const [first, second] = bots;
  const lead = partial ? null : matchups[0][1];
  const fields: Field<Rating>[] = [
    textField("Bot", ({ name }) => name),
    numberField("Elo", "Elo", ({ elo }) => elo, whole),
    { heading: "95% interval", numeric: true, cell: (bot) => ({ text: range(bot, whole), key: bot.low }) },
  ];
  const isSweep = matchups.some((row) => row.some((rate) => rate?.winRate === 1));
  const standing = (lead?.low ?? 0) > 0.5 ? `${first.name} is the strongest` : "No bot is surely the strongest";
  return {
    ...titleOf(game, "ladder"),
    ...provenanceOf(ladder),
    coverage: [],
    facts: [matches(games), counted(bots.length, "bot"), `seed ${seed}`],
    partial: partial && `the ladder was interrupted after ${matches(games)}, so it has no ratings.`,
    warnings: present([
      isSweep && "A bot won every match against another, so the gap between them may be wider than it is shown.",
    ]),
    headline: partial ? "Not every pair has met" : standing,
    totals: [],
    conclusions: present([
      lead !== null && say`${named(first)} wins ${rateInWords(lead)} against ${named(second)}, which is next.`,
    ]),
    sections: [
      {
        heading: "Ratings",
        lead: "Their mean is 0. A bot that is 400 ahead wins ten times for each loss.",
        table: tableOf("Ratings", fields, bots),
      },
      matchupSection(
        bots.map(({ name }) => name),
        matchups,
        "bot",
      ),
    ],
  };
}
