import { type CardRow, isOff, type Summary } from "@deckwright/lab";
import { counted, grouped, matches, percent, withMargin } from "../format.ts";
import { type Content, html } from "../html.ts";
import {
  bodyOf,
  findings,
  listed,
  named,
  namedWith,
  type ReportBody,
  type ReportMeta,
  tiles,
  warnings,
} from "../layout.ts";
import { botFinding, botSection, cardsSection, costSection, descending, effectsSection } from "../sections/cards.ts";
import { deckBotFinding, deckFindings, deckSections, decksThatAre } from "../sections/decks.ts";
import { botsFinding, favouredSeat, meanLength, playSections, seatFinding } from "../sections/play.ts";
import { coverageFinding, guideSection, provenanceOf, runFacts, runWarnings, USAGE_TERM } from "../sections/run.ts";
import { badge, LOOKS, TONES, type Tone } from "../tones.ts";

function cardsThatAre(verdict: Tone, { cards }: Summary): CardRow[] {
  return cards.filter((card) => card.verdict === verdict);
}

function headlineOf(summary: Summary): string {
  const { games, cards, decks = [], equilibrium, seats } = summary;
  if (games === 0) return "No match was played";
  if (equilibrium !== undefined) {
    if (decksThatAre("dominant", summary).length > 0) return `One of ${decks.length} decks beats all the others`;
    return `None of ${decks.length} decks surely beats all the others`;
  }
  if (decks.length === 1) return `The deck wins ${percent(decks[0].winRate)} against random decks`;
  if (cards.length === 0) {
    const seat = favouredSeat(summary);
    return seat === null ? "No seat is surely ahead" : `Seat ${seat} is ahead, with ${percent(seats[seat].winRate)}`;
  }
  const all = counted(cards.length, "card");
  const broken = cards.filter(({ verdict }) => isOff(verdict)).length;
  if (broken > 0) return `${grouped(broken)} of ${all} ${broken === 1 ? "is" : "are"} out of balance`;
  const fair = cardsThatAre("fair", summary).length;
  if (fair === 0) return "No card has a verdict yet";
  return fair === cards.length
    ? `All ${all} are fair`
    : `${grouped(fair)} of ${all} are fair, and none is shown to be broken`;
}

function cardFindings(summary: Summary): Content[] {
  const broken = (["strong", "weak"] as const).map((verdict) => {
    const cards = descending(cardsThatAre(verdict, summary), ({ effect }) => Math.abs(effect ?? 0));
    const withEffect = (card: CardRow): Content => namedWith(card, card.effect);
    if (cards.length === 1) {
      const [card] = cards;
      return html`${named(card)} is ${LOOKS[verdict].word}: its effect is ${withMargin(card.effect, card)} points of win rate.`;
    }
    return (
      cards.length > 0 &&
      html`${grouped(cards.length)} cards are ${LOOKS[verdict].word}. In points of win rate: ${listed(cards, withEffect)}.`
    );
  });
  const { settle } = summary;
  const unsure = cardsThatAre("unsure", summary).filter(({ effect }) => effect !== null).length;
  const unknown = cardsThatAre("unsure", summary).length - unsure;
  return [
    ...broken,
    unsure > 0 && [
      `${counted(unsure, "card is", "cards are")} still unsure.`,
      settle && ` About ${grouped(settle.games)} more matches would settle ${grouped(settle.cards)}.`,
    ],
    unknown > 0 &&
      `The run cannot tell the effect of ${counted(unknown, "card")}: too few matches, or decks or results that never differ.`,
  ];
}

function verdictTiles(summary: Summary): Content {
  const tones = TONES.filter((tone) => tone !== "unmodelled" || cardsThatAre(tone, summary).length > 0);
  return tiles(tones.map((tone) => ({ value: grouped(cardsThatAre(tone, summary).length), caption: badge(tone) })));
}

function results(summary: Summary, { confirm, tickMs }: ReportMeta): Content {
  // Chosen decks often leave no card's effect to tell, and the report is then about the decks.
  const judged = summary.cards.some(({ effect }) => effect !== null);
  return [
    judged && verdictTiles(summary),
    findings([
      coverageFinding(summary),
      ...deckFindings(summary),
      confirm && deckBotFinding(confirm),
      ...cardFindings(summary),
      judged && confirm && botFinding(confirm),
      seatFinding(summary),
      botsFinding(summary),
      `A match lasts ${meanLength(summary, tickMs)} on average.`,
    ]),
    warnings(runWarnings(summary)),
    deckSections(summary),
    judged && [effectsSection(summary), costSection(summary)],
    playSections(summary, tickMs),
    judged && botSection(summary, confirm),
    cardsSection(summary, confirm),
    guideSection(summary, summary.cards.length > 0 ? [USAGE_TERM] : []),
  ];
}

export function simulationBody(summary: Summary, meta: ReportMeta): ReportBody {
  return bodyOf(
    {
      game: summary.game,
      kind: "balance report",
      headline: headlineOf(summary),
      facts: [matches(summary.games), ...runFacts(summary)],
      content: summary.games === 0 ? warnings(runWarnings(summary)) : results(summary, meta),
      provenance: provenanceOf(summary),
    },
    meta,
  );
}
