import type { Confirmed } from "../experiment.ts";
import { isOff } from "../statistics/verdicts.ts";
import type { Summary } from "../summary.ts";
import { cardConclusions, costSection, effectSection, everyCardSection, hasEffects, verdictTotals } from "./cards.ts";
import { factionConclusions, factionSection, raritySection, unsuitedConclusion } from "./groups.ts";
import type { Findings, GameFacts, Section } from "./model.ts";
import {
  botConclusions,
  deckConclusions,
  deckSections,
  decksThatAre,
  favouredSeat,
  meanLength,
  playSections,
  seatConclusion,
  seatName,
} from "./play.ts";
import {
  coverageSentences,
  guideSection,
  interruptionOf,
  NO_FIGURES,
  provenanceOf,
  runFacts,
  runWarnings,
  titleOf,
  usageTerm,
} from "./run.ts";
import { secondOpinion } from "./second-bot.ts";
import { counted, grouped, listed, percent, present, say, signed, type Text } from "./wording.ts";

function headlineOf(game: GameFacts, summary: Summary): string {
  const { games, cards, decks = [], equilibrium, seats } = summary;
  if (games === 0) return "No match was played";
  if (summary.unsuited !== undefined && decks.length === 0) return "The rules do not suit this set";
  if (equilibrium !== undefined) {
    if (decksThatAre("dominant", summary).length > 0) return `One of ${decks.length} decks beats all the others`;
    return `None of ${decks.length} decks surely beats all the others`;
  }
  if (decks.length === 1) return `The deck wins ${percent(decks[0].winRate)} against random decks`;
  if (cards.length === 0) {
    const seat = favouredSeat(summary);
    return seat === null
      ? "No seat is surely ahead"
      : `${seatName(game, seat)} is ahead, with ${percent(seats[seat].winRate)}`;
  }
  const all = counted(cards.length, "card");
  const broken = cards.filter(({ verdict }) => isOff(verdict)).length;
  if (broken > 0) return `${grouped(broken)} of ${all} ${broken === 1 ? "is" : "are"} out of balance`;
  const fair = cards.filter(({ verdict }) => verdict === "fair").length;
  if (fair === 0) return "No card has a verdict yet";
  return fair === cards.length
    ? `All ${all} are fair`
    : `${grouped(fair)} of ${all} are fair, and none is shown to be broken`;
}

function decksSentence({ decks = [], factions }: Summary): string {
  if (decks.length === 0) return factions ? "Decks are random, within the limit on factions." : "Decks are random.";
  return decks.length === 1
    ? `The deck ${decks[0].name} meets random ones.`
    : `${decks.length} decks play a round robin.`;
}

function suspectConclusions({ suspectedCombos = [] }: Summary): Text[] {
  if (suspectedCombos.length === 0) return [];
  const pairs = listed(
    suspectedCombos,
    ({ names: [a, b], excess }) => say`${{ name: `${a} + ${b}` }} ${{ amount: `(${signed(excess)} points)` }}`,
  );
  const advice = { commandHint: " Run meta to try them directly, before you change these cards." };
  return [
    say`A combo may hide behind these verdicts. Seats won far more than expected when they had ${pairs}.${advice}`,
  ];
}

export function simulationFindings(game: GameFacts, summary: Summary & Confirmed): Findings {
  const { coverage, cards, confirm } = summary;
  const opening = {
    ...titleOf(game, "balance report"),
    ...provenanceOf(summary),
    coverage: coverage === null ? [] : [[...coverageSentences(coverage), decksSentence(summary)].join(" ")],
    facts: runFacts(summary),
    partial: interruptionOf(summary),
    headline: headlineOf(game, summary),
  };
  if (summary.games === 0) return { ...opening, ...NO_FIGURES };
  const judged = hasEffects(summary);
  const second = secondOpinion(summary, confirm);
  return {
    ...opening,
    warnings: runWarnings(summary),
    totals: judged ? verdictTotals(cards) : [],
    conclusions: [
      ...present([unsuitedConclusion(game, summary)]),
      ...deckConclusions(summary),
      ...factionConclusions(summary),
      ...cardConclusions(summary),
      ...suspectConclusions(summary),
      ...second.conclusions,
      seatConclusion(game, summary),
      ...botConclusions(summary),
      `A match lasts ${meanLength(game, summary)} on average.`,
    ],
    sections: present<Section | Section[]>([
      ...deckSections(summary),
      factionSection(summary),
      judged && effectSection(summary),
      costSection(summary),
      raritySection(summary),
      ...playSections(game, summary),
      ...second.sections,
      everyCardSection(summary, confirm),
      guideSection(summary, usageTerm(summary)),
    ]),
  };
}
