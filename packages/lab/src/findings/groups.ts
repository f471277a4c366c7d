// What a run says about its factions and rarities, and about rules that do not suit its set.
import { settingWords } from "../pace.ts";
import type { RarityRow } from "../rarities.ts";
import { pValue } from "../statistics/distributions.ts";
import { errorOf, type Rate } from "../statistics/rates.ts";
import { holm, riskAt } from "../statistics/verdicts.ts";
import type { Summary } from "../summary.ts";
import type { GameFacts, Section } from "./model.ts";
import { lengthInWords, rateInWords, rateSection } from "./play.ts";
import { descending, type Field, pointsCell, tableOf, textField } from "./tables.ts";
import { counted, grouped, listed, matches, named, percent, present, say, type Text } from "./wording.ts";

export function unsuitedConclusion(game: GameFacts, summary: Summary): Text | null {
  if (summary.unsuited === undefined) return null;
  const { seldomAffordable, cards, suggestion } = summary.unsuited;
  const problem = `${grouped(seldomAffordable)} of ${counted(cards, "card")} are seldom affordable, so change the rules before you change cards.`;
  if (!suggestion) return problem;
  const words = settingWords(suggestion.settings);
  const flags = suggestion.preset ? `--preset ${suggestion.preset}` : words.map((word) => `--set ${word}`).join(" ");
  const trial = `In ${matches(suggestion.games)} with ${words.join(" ")}, a match lasted ${lengthInWords(game, summary, suggestion.length)}`;
  const left = `${counted(suggestion.seldomAffordable, "card was", "cards were")} still out of reach`;
  return say`${problem} ${trial} and ${left}${{ commandHint: `: try ${flags}` }}.`;
}

export function factionConclusions({ factions = [], decks, players, looks = 1 }: Summary): Text[] {
  const rated = descending(
    factions.filter(({ winRate }) => winRate !== null),
    ({ winRate }) => winRate,
  );
  if (rated.length === 0) return [];
  const list = (rows: typeof rated): Text => listed(rows, (row) => say`${named(row)} at ${rateInWords(row)}`);
  if (decks !== undefined) return [say`Against the chosen deck, the factions win: ${list(rated)}.`];
  const lead = ({ winRate }: Rate): number => (winRate ?? 0) - 1 / players;
  // Among nine even factions, one interval would miss in a run of three.
  const isSure = holm(
    rated.map((row) => pValue(lead(row) / errorOf(row), row.games)),
    riskAt(looks),
  );
  const [above, below] = [1, -1].map((sign) => rated.filter((row, i) => isSure[i] && sign * lead(row) > 0));
  if (above.length + below.length === 0) return ["No faction is surely ahead or behind."];
  return present([
    above.length > 0 && say`Factions that win more than their share: ${list(above)}.`,
    below.length > 0 && say`Factions that win less: ${list(below.toReversed())}.`,
  ]);
}

export function factionSection({ factions, decks, players }: Summary): Section | null {
  if (factions === undefined) return null;
  const against =
    decks === undefined ? "Against the other factions, without mirror matches" : "Against the chosen deck";
  const rows = descending(factions, ({ winRate }) => winRate);
  return rateSection("Faction win rates", `${against}. Even is ${percent(1 / players)}.`, "Faction", rows, 1 / players);
}

export function raritySection({ rarities }: Summary): Section | null {
  if (rarities === undefined) return null;
  const fields: Field<RarityRow>[] = [
    textField("Rarity", ({ name }) => name),
    { heading: "Cards", numeric: true, cell: ({ cards }) => ({ text: grouped(cards), key: cards }) },
    { heading: "Mean effect", numeric: true, sorted: true, cell: (row) => pointsCell(row.effect, row) },
  ];
  const rows = descending(rarities, ({ effect }) => effect);
  const lead = "The mean effect of each rarity's cards, with its 95% interval.";
  return { heading: "Effect by rarity", lead, table: tableOf("Effect by rarity", fields, rows) };
}
