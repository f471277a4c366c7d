// What an explanation says of one card, or of a set's cost curve.
import type { CardExplanation, Part } from "../explain/card.ts";
import type { Explanation } from "../explain/explain.ts";
import type { CostEffect, FairCost } from "../explain/fair-cost.ts";
import type { Company } from "../explain/presence.ts";
import type { Price, SetExplanation } from "../explain/prices.ts";
import { Z_95 } from "../statistics/distributions.ts";
import { surelyAbove } from "../statistics/slope.ts";
import type { Findings, GameFacts, IntervalRow, Section, Term, Tone } from "./model.ts";
import { unitOf } from "./play.ts";
import { botsTerm, studyOpening, type Watcher } from "./run.ts";
import { CARD_FIELD, type Field, pointsCell, tableOf, textField } from "./tables.ts";
import {
  counted,
  grouped,
  listed,
  matches,
  namedWith,
  percent,
  present,
  range,
  say,
  type Text,
  UNKNOWN,
  withMargin,
} from "./wording.ts";

type Body = Pick<Findings, "headline" | "conclusions" | "sections">;

const tenths = (value: number | null): string => (value ?? 0).toFixed(1).replace("-", "−");
const costInWords = (cost: FairCost): string => `${tenths(cost.value)} (${range(cost, tenths)})`;

function toneOf({ low, high }: { readonly low: number; readonly high: number }): Tone {
  return low > 0 ? "strong" : high < 0 ? "weak" : "unsure";
}

/** One point of a large number is too little to read, so a part is shown by its step. */
function rowOf({ part, kind, step, change, low, high }: Part): IntervalRow & { readonly value: number } {
  const name = kind === "ability" ? part : `+${grouped(step, 2)} ${part}`;
  return { name, value: change * step, low: low * step, high: high * step, tone: toneOf({ low, high }) };
}

function pointsChart(title: string, rows: readonly IntervalRow[], words: [string, string]): Section["chart"] {
  const told = rows.map((row) => `${row.name}: ${withMargin(row.value, row)}`).join(". ");
  const [strong, weak] = words;
  return {
    kind: "intervals",
    title: `${title}. ${told}.`,
    axis: "Points of win rate",
    unit: "points",
    centre: 0,
    reach: [2, 2],
    rows,
    words: { strong, weak, unsure: "may be 0" },
  };
}

function partSection(parts: readonly Part[]): Section | null {
  if (parts.length === 0) return null;
  const [heading, rows] = ["What each part is worth", parts.map(rowOf)];
  const lead = "The points of win rate that one copy gains from a little more of each number, and from each ability.";
  const fields: Field<IntervalRow>[] = [
    textField("Part", ({ name }) => name),
    { heading: "Worth", numeric: true, cell: (row) => pointsCell(row.value, row) },
  ];
  const sentences = rows.map((row) => say`${{ amount: withMargin(row.value, row).padStart(11) }}  ${row.name}`);
  const table = { ...tableOf(heading, fields, rows), caption: lead, sentences, repeatsChart: true } as const;
  return { heading, lead, chart: pointsChart(heading, rows, ["helps", "hurts"]), table };
}

function costSection({ costs, cost }: CardExplanation): Section | null {
  if (costs.length < 2) return null;
  const nameOf = (row: CostEffect): string => `${row.cost}${row.cost === cost ? " (now)" : ""}`;
  const fields: Field<CostEffect>[] = [
    textField("Cost", nameOf),
    { heading: "Effect", numeric: true, cell: (row) => pointsCell(row.effect, row) },
  ];
  const heading = "Its effect at other costs";
  const rows = costs.map((row) => ({ ...row, name: `Cost ${nameOf(row)}`, value: row.effect, tone: toneOf(row) }));
  return {
    heading,
    chart: pointsChart(heading, rows, ["above even", "below even"]),
    table: { ...tableOf(heading, fields, costs), repeatsChart: true },
  };
}

function companySection(heading: string, lead: string, cards: readonly Company[]): Section | null {
  const fields: Field<Company>[] = [
    CARD_FIELD,
    { heading: "Change", numeric: true, cell: (card) => pointsCell(card.change, card) },
    textField("Sure", ({ significant }) => (significant ? "yes" : "no")),
  ];
  return cards.length === 0 ? null : { heading, lead, table: { ...tableOf(heading, fields, cards), caption: lead } };
}

function companyConclusion(cards: readonly Company[], how: string, none: string): Text {
  const sure = cards.filter(({ significant }) => significant);
  return sure.length === 0 ? none : say`It is ${how} ${listed(sure, (card) => namedWith(card, card.change))}.`;
}

function timingConclusion(game: GameFacts, { timing }: CardExplanation): string | null {
  if (timing === null) return null;
  const { name, size } = unitOf(game, { length: timing });
  const [early, median, late] = [timing.early, timing.median, timing.late].map((time) => grouped((time ?? 0) * size));
  const when = timing.median === null ? "" : `, typically ${median} ${name} in (half of the time ${early} to ${late})`;
  return `It is played in ${percent(timing.playRate)} of the matches in which its player has it${when}.`;
}

function standingOf({ low, high, band }: CardExplanation): string {
  if (low === null || high === null) return "was not measured";
  if (low > band || high < -band) return low > band ? "is too strong" : "is too weak";
  return low >= -band && high <= band ? "is fair" : "is not shown to be off";
}

function cardBody(game: GameFacts, card: CardExplanation, watch?: Watcher): Body {
  const { name, effect, cost, costs, fairCost, parts, example, reading } = card;
  const [most] = parts.filter(({ kind, low }) => kind === "ability" && low > 0).sort((a, b) => b.change - a.change);
  const turns = (effect ?? 0) > 0 ? "wins only because it has" : "loses only because it has";
  const isMispriced = fairCost !== null && cost !== null && (cost < fairCost.low || cost > fairCost.high);
  const noCost = costs.length > 0 && `No cost from ${costs[0].cost} to ${costs[costs.length - 1].cost} makes it even.`;
  return {
    headline: `${name} ${standingOf(card)}${isMispriced ? `, and would be even at a cost of ${tenths(fairCost.value)}` : ""}`,
    conclusions:
      effect === null
        ? []
        : present([
            say`Its effect is ${{ amount: withMargin(effect, card) }} points of win rate.`,
            fairCost === null ? noCost : `It costs ${cost}, and would be even at ${costInWords(fairCost)}.`,
            most &&
              say`Of its abilities, ${{ name: most.part }} is worth most: ${{ amount: withMargin(most.change, most) }} points.`,
            companyConclusion(card.partners, "better beside", "No partner surely makes it better."),
            companyConclusion(card.enemies, "worse against", "No opponent's card surely makes it worse."),
            timingConclusion(game, card),
          ]),
    sections: present<Section | Section[]>([
      reading !== "" && { terms: [[name, reading]] },
      costSection(card),
      partSection(parts),
      companySection("Best partners", "How its effect changes with each card in its own deck.", card.partners),
      companySection("Worst enemies", "How its effect changes with each card in an opponent's deck.", card.enemies),
      example &&
        watch && {
          heading: "A match to watch",
          commands: [
            {
              purpose: say`To save a match that seat ${`${example.seat}`} ${turns} ${{ name }}:`,
              line: watch(example),
            },
          ],
        },
    ]),
  };
}

function setBody({ prices }: SetExplanation): Body {
  const stepPrice = ({ price, step }: Price): FairCost | null =>
    price && { value: price.value * step, low: price.low * step, high: price.high * step };
  const priced = prices.filter(({ price }) => price !== null);
  const hundredths = (value: number | null): string => (value ?? 0).toFixed(2).replace("-", "−");
  const fields: (Field<Price> | false)[] = [
    textField("Part", (price) => rowOf(price).name),
    {
      heading: "Points of win rate",
      brief: "Points",
      numeric: true,
      cell: (price) => pointsCell(rowOf(price).value, rowOf(price)),
    },
    priced.length > 0 && {
      heading: "Worth in cost",
      numeric: true,
      cell(row) {
        const price = stepPrice(row);
        if (price === null) return { text: UNKNOWN, key: null };
        const [text, detail] = [hundredths(price.value), range(price, hundredths)];
        return { text, detail, brief: `${text} (${detail})`, key: price.value };
      },
    },
    {
      heading: "Cards edited",
      numeric: true,
      minor: true,
      cell: ({ cards }) => ({ text: grouped(cards), key: cards }),
    },
  ];
  const isSure = surelyAbove(
    priced.map(({ change, high }) => ({ value: change, error: (high - change) / Z_95 })),
    0,
  );
  const each = (kind: Part["kind"]): Price[] => priced.filter((price, i) => price.kind === kind && isSure[i]);
  const inWords = (row: Price): Text => {
    const price = stepPrice(row);
    return say`${{ name: rowOf(row).name }} at ${{ amount: price === null ? UNKNOWN : costInWords(price) }}`;
  };
  const [numbers, keywords] = [each("number"), each("ability").sort((a, b) => b.change - a.change)];
  const [heading, lead] = ["The cost curve", "What one copy of a card gains from each, on average over the set."];
  const isCostless = !prices.some(({ part }) => part === "cost");
  return {
    headline: priced.length > 0 ? "What the set's numbers and keywords cost" : "What the set's numbers are worth",
    conclusions: present([
      numbers.length > 0 && say`In units of cost, fair prices are: ${listed(numbers, inWords)}.`,
      keywords.length > 0 &&
        say`Keywords that are surely worth something: ${listed(keywords, inWords, keywords.length)}.`,
      priced.length === 0 &&
        !isCostless &&
        "A dearer card is not surely a weaker one here, so nothing has a price in cost.",
    ]),
    sections:
      prices.length === 0
        ? []
        : [
            {
              heading,
              lead,
              chart: pointsChart(heading, prices.map(rowOf), ["helps", "hurts"]),
              table: { ...tableOf(heading, fields, prices), caption: lead },
            },
          ],
  };
}

const GUIDE: readonly Term[] = [
  [
    "Points",
    "Of win rate, for one copy in a random deck. Each figure comes from playing the same deals with and without the change.",
  ],
  ["Intervals", "19 in 20 hold the true figure. Four times the matches makes each half as wide."],
];

/** `watch` is for where commands can be run. */
export function explanationFindings(game: GameFacts, explanation: Explanation, watch?: Watcher): Findings {
  const body = "id" in explanation ? cardBody(game, explanation, watch) : setBody(explanation);
  return {
    ...studyOpening(game, explanation, "id" in explanation ? "card report" : "cost report"),
    ...body,
    partial: explanation.partial && `the work was interrupted after ${matches(explanation.games)}.`,
    warnings: present([
      explanation.unweighed !== undefined &&
        `The matches were too few to weigh ${counted(explanation.unweighed, "more part")}.`,
    ]),
    totals: [],
    sections: [...body.sections, { heading: "How to read this", terms: [...GUIDE, botsTerm([explanation.bot])] }],
  };
}
