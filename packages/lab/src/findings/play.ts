// What a run says about its seats, bots and decks, and about how matches end.
import type { DeckVerdict, MixRow } from "../decks.ts";
import type { NamedRate, Rate } from "../statistics/rates.ts";
import type { Summary } from "../summary.ts";
import type { Cell, GameFacts, IntervalChart, LengthChart, Section, Term, Tone } from "./model.ts";
import { type Field, numberField, rateCell, tableOf, textField } from "./tables.ts";
import { capitalised, grouped, listed, named, percent, present, range, say, type Text } from "./wording.ts";

/** The axis of a win rate reaches at least five points either side of even. */
const RATE_REACH = [0.05, 0.05] as const;
export const DECK_TONES: Readonly<Record<DeckVerdict, Tone>> = {
  dominant: "strong",
  viable: "fair",
  dead: "weak",
  unsure: "unsure",
};

function toneOf(rate: Rate | null, even: number): Tone {
  return (rate?.low ?? 0) > even ? "strong" : (rate?.high ?? 1) < even ? "weak" : "unsure";
}

export const rateInWords = (rate: Rate): string => `${percent(rate.winRate)} (${range(rate, percent)})`;

/** Null if no seat is surely ahead. */
export function favouredSeat({ seats, players }: Summary): number | null {
  const best = seats.findIndex(({ winRate }) => winRate === Math.max(...seats.map((seat) => seat.winRate ?? 0)));
  return best >= 0 && toneOf(seats[best], 1 / players) === "strong" ? best : null;
}

export const seatName = (game: GameFacts, seat: number): string => game.seatName?.(seat) ?? `Seat ${seat}`;

export function seatConclusion(game: GameFacts, summary: Summary): Text {
  const seat = favouredSeat(summary);
  if (seat === null) return `${seatName(game, 0)} wins ${rateInWords(summary.seats[0])}, and no seat is surely ahead.`;
  const even = percent(1 / summary.players);
  return say`${{ name: seatName(game, seat) }} has the advantage: it wins ${rateInWords(summary.seats[seat])}, where ${even} is even.`;
}

/** A bot that plays only itself wins its share by definition. */
const rivalBots = ({ bots }: Summary): readonly NamedRate[] => (bots.length > 1 ? bots : []);

export function botConclusions(summary: Summary): Text[] {
  const where = summary.players > summary.bots.length ? " in each seat it holds" : "";
  return rivalBots(summary).map((bot) => say`The bot ${named(bot)} wins ${rateInWords(bot)}${where}.`);
}

export function rateSection(
  heading: string,
  lead: string,
  kind: string,
  rates: readonly NamedRate[],
  even: number,
): Section {
  const chart: IntervalChart = {
    kind: "intervals",
    title: `Win rates. ${rates.map((rate) => `${rate.name}: ${rateInWords(rate)}`).join(". ")}.`,
    axis: "Win rate",
    unit: "rate",
    centre: even,
    reach: RATE_REACH,
    rows: rates.map((rate) => ({ ...rate, value: rate.winRate, tone: toneOf(rate, even) })),
    words: { strong: "above even", weak: "below even", unsure: "may be even" },
  };
  const fields: Field<NamedRate>[] = [
    textField(kind, ({ name }) => name),
    numberField("Win rate", "Win rate", ({ winRate }) => winRate, percent),
    { heading: "95% interval", numeric: true, cell: (rate) => ({ text: range(rate, percent), key: rate.low }) },
  ];
  return { heading, lead, chart, table: { ...tableOf(heading, fields, rates), repeatsChart: true } };
}

export function unitOf(
  { clock }: GameFacts,
  { length }: { readonly length: { readonly unit: string } },
): LengthChart["unit"] {
  return clock === undefined ? { name: length.unit, size: 1 } : { name: "seconds", size: clock.tickMs / 1000 };
}

export function lengthInWords(game: GameFacts, summary: Summary, length: number | null): string {
  const { name, size } = unitOf(game, summary);
  return `${grouped((length ?? 0) * size, 1)} ${name}`;
}

export function meanLength(game: GameFacts, summary: Summary): string {
  return lengthInWords(game, summary, summary.length.mean);
}

export function lengthSection(heading: string, game: GameFacts, summary: Summary, beside: Summary = summary): Section {
  const { histogram, mean } = summary.length;
  return {
    heading,
    lead: `The mean, at the dashed line, is ${meanLength(game, summary)}.`,
    chart: {
      kind: "lengths",
      histogram,
      mean: mean ?? 0,
      unit: unitOf(game, summary),
      beside: beside.length.histogram,
    },
  };
}

export function playSections(game: GameFacts, summary: Summary): (Section | Section[])[] {
  const { seats, players, endings, draws, games, measures } = summary;
  const rates = [
    ...seats.map((rate, seat) => ({ ...rate, name: seatName(game, seat) })),
    ...rivalBots(summary).map((rate) => ({ ...rate, name: `Bot ${rate.name}` })),
  ];
  const ends = endings.filter((end) => end.games > 0).map((end) => `${percent(end.games / games)} by ${end.label}`);
  // A measure that has a warning counts faults, and none is no news.
  const isFault = (key: string): boolean => game.measures?.some((each) => each.key === key && each.warning) === true;
  const terms = present<Term>([
    ends.length > 0 && ["Ended", ends.join("; ")],
    ["Draws", percent(draws / games)],
    ...measures
      .filter(({ key, mean }) => mean !== 0 || !isFault(key))
      .map(({ label, mean }): Term => [capitalised(label), [{ amount: grouped(mean ?? 0, 2) }, " on average"]]),
  ]);
  const order = game.clock === undefined ? `${seatName(game, 0)} is the first player. ` : "";
  const lead = `${order}Even is ${percent(1 / players)}. Lines are 95% intervals.`;
  return [
    [rateSection("Seat advantage", lead, "Side", rates, 1 / players), lengthSection("Match length", game, summary)],
    { terms },
  ];
}

export function decksThatAre(verdict: DeckVerdict, { equilibrium = [] }: Summary): MixRow[] {
  return equilibrium.filter((deck) => deck.verdict === verdict);
}

export function deckConclusions(summary: Summary): Text[] {
  const { decks = [], equilibrium } = summary;
  if (decks.length === 1) return [say`${named(decks[0])} wins ${rateInWords(decks[0])} against random decks.`];
  if (equilibrium === undefined) return [];
  const [dominant, viable, dead] = (["dominant", "viable", "dead"] as const).map((is) => decksThatAre(is, summary));
  const share = (deck: MixRow): Text => say`${named(deck)} (${percent(deck.share)})`;
  return present([
    dominant.length > 0
      ? say`${named(dominant[0])} is dominant: it beats every other deck.`
      : "No deck is surely dominant.",
    viable.length > 0 && say`Viable, with their shares of the best mix: ${listed(viable, share)}.`,
    dead.length > 0
      ? say`${listed(dead, named)} ${dead.length === 1 ? "is" : "are"} dead: never worth bringing.`
      : "No deck is surely dead.",
  ]);
}

export function mixSection(mix: readonly MixRow[]): Section {
  const shares = mix.map((deck) => `${deck.name}: ${percent(deck.share)} (${range(deck, percent)}), ${deck.verdict}`);
  const fields: Field<MixRow>[] = [
    textField("Deck", ({ name }) => name),
    { heading: "Share of mix", numeric: true, cell: (deck) => rateCell(deck.share, deck, "%") },
    { heading: "Verdict", cell: ({ verdict }) => ({ text: verdict, tone: DECK_TONES[verdict] }) },
  ];
  const caption = "The mix is the equilibrium: the blend of decks that no deck beats.";
  return {
    heading: "Equilibrium mix",
    lead: "How often to bring each, so that no deck beats you.",
    chart: {
      kind: "intervals",
      title: `Shares of the mix. ${shares.join(". ")}.`,
      axis: "Share of the mix",
      unit: "rate",
      centre: 0,
      reach: [0, 1],
      rows: mix.map((deck) => ({ ...deck, value: deck.share, tone: DECK_TONES[deck.verdict] })),
      words: { strong: "dominant", fair: "viable", weak: "dead" },
    },
    table: { ...tableOf("Equilibrium mix", fields, mix), caption, repeatsChart: true },
  };
}

export function matchupSection(
  names: readonly string[],
  matchups: NonNullable<Summary["matchups"]>,
  noun = "deck",
): Section {
  const rates = matchups.map((row) =>
    row.map((rate) => ({
      value: rate?.winRate ?? null,
      low: rate?.low ?? null,
      high: rate?.high ?? null,
      tone: toneOf(rate, 0.5),
    })),
  );
  const cell = (deck: number, against: number): Cell => {
    const rate = rates[deck][against];
    return { ...rateCell(rate.value, rate), ...(rate.tone !== "unsure" && { tone: rate.tone }) };
  };
  const fields: Field<number>[] = [
    textField("Against", (deck) => names[deck]),
    ...names.map(
      (heading, against): Field<number> => ({ heading, numeric: true, cell: (deck) => cell(deck, against) }),
    ),
  ];
  const caption = `The percentage that the row's ${noun} wins against the column's, with its 95% interval.`;
  return {
    heading: "Matchups",
    lead: caption,
    chart: { kind: "matchups", names, rates, words: { strong: "surely wins", weak: "surely loses" } },
    table: { ...tableOf("Matchups", fields, [...names.keys()]), caption, repeatsChart: true },
  };
}

export function deckSections({ decks, matchups, equilibrium, players }: Summary): (Section | Section[])[] {
  if (decks === undefined) return [];
  const against = matchups === undefined ? "Against random decks." : "Against all the other decks alike.";
  const rates = rateSection("Deck win rates", against, "Deck", decks, 1 / players);
  if (matchups === undefined) return [[rates]];
  return [
    matchupSection(
      decks.map(({ name }) => name),
      matchups,
    ),
    present([rates, equilibrium && mixSection(equilibrium)]),
  ];
}
