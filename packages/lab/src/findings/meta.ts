// What a search says about combos, the best decks and the cards in them.
import type { Combo } from "../meta/combos.ts";
import { DOMINANT_SHARE, isUnsettled, type Meta, type MetaCard, type MetaDeck } from "../meta/meta.ts";
import type { Rate } from "../statistics/rates.ts";
import type { Findings, GameFacts, Section, Term } from "./model.ts";
import { DECK_TONES, matchupSection, mixSection, rateInWords } from "./play.ts";
import { botsTerm, studyOpening, type Watcher } from "./run.ts";
import { CARD_FIELD, descending, type Field, numberField, pointsCell, rateCell, tableOf, textField } from "./tables.ts";
import {
  counted,
  grouped,
  listed,
  matches,
  named,
  percent,
  present,
  say,
  signed,
  type Text,
  withMargin,
} from "./wording.ts";

const MAX_UNWANTED = 12;

const pairName = ({ names }: Combo): string => names.join(" + ");

export function comboConclusions(combos: readonly Combo[]): Text[] {
  return combos.map((combo) => {
    const [a, b] = combo.names.map((name) => ({ name }));
    const amount = withMargin(combo.effect, combo);
    return say`${a} with ${b} is a combo: together they are worth ${{ amount }} points more than their sum.`;
  });
}

function comboSections({ combos }: Meta, watch?: Watcher): Section[] {
  if (combos.length === 0) return [];
  const fields: Field<Combo>[] = [
    textField("Card", ({ names, copies }) => `${copies[0]} × ${names[0]}`),
    textField("With", ({ names, copies }) => `${copies[1]} × ${names[1]}`),
    numberField("First alone", "First", ({ alone }) => alone[0], signed),
    numberField("Second alone", "Second", ({ alone }) => alone[1], signed),
    numberField("Both", "Both", ({ together }) => together, signed),
    { heading: "Beyond their sum", numeric: true, cell: (combo) => pointsCell(combo.effect, combo) },
  ];
  const lead = "The points of win rate that a random deck gains from each card, and from both.";
  const commands = combos.flatMap((combo) =>
    combo.example && watch
      ? {
          purpose: say`To save a match that seat ${`${combo.example.seat}`} wins only with ${{ name: pairName(combo) }}:`,
          line: watch(combo.example),
        }
      : [],
  );
  return present<Section>([
    { heading: "Combos", lead, table: { ...tableOf("Combos", fields, combos), caption: `Combos. ${lead}` } },
    commands.length > 0 && { heading: "Matches to watch", commands },
  ]);
}

function deckTable({ decks }: Meta): Section {
  const fields: Field<MetaDeck>[] = [
    textField("Deck", ({ name }) => name),
    {
      heading: "Share of mix",
      numeric: true,
      cell: (deck) => (deck.low === null ? { text: percent(deck.share) } : rateCell(deck.share, deck, "%")),
    },
    numberField("Against the mix", "v mix", ({ winRateAgainstMix }) => winRateAgainstMix, percent),
    {
      heading: "Against random decks",
      brief: "v random",
      numeric: true,
      cell: ({ againstRandom }) => rateCell(againstRandom.winRate, againstRandom, "%"),
    },
    { heading: "Verdict", cell: ({ verdict }) => ({ text: verdict, tone: DECK_TONES[verdict] }) },
  ];
  const lead = "The mix is the equilibrium: how often to bring each deck, so that none of them beats you.";
  return { heading: "The best decks", lead, table: { ...tableOf("The best decks", fields, decks), caption: lead } };
}

function deckLists({ decks, cards }: Meta): Section[] {
  const names = new Map(cards.map(({ id, name }) => [id, name]));
  return decks.map((deck) => {
    const list = [...new Set(deck.cards)].map((id) => {
      const copies = deck.cards.filter((held) => held === id).length;
      return `${copies > 1 ? `${copies} ` : ""}${names.get(id) ?? id}`;
    });
    const curve = deck.curve.map(
      ({ cost, cards: count }, i): Text => [
        i > 0 ? ", " : "",
        { amount: `${count} at ${i === 0 ? "cost " : ""}${cost}` },
      ],
    );
    return {
      terms: present<Term>([["Deck", named(deck)], ["Cards", list.join(", ")], curve.length > 0 && ["Curve", curve]]),
    };
  });
}

function shareSections({ cards, factions }: Meta): Section[] {
  const fields: Field<MetaCard>[] = [
    CARD_FIELD,
    { ...numberField<MetaCard>("Share of mix", "Share", ({ share }) => share, percent), sorted: true },
    numberField(
      "Mean copies",
      "Copies",
      ({ copies }) => copies,
      (copies) => grouped(copies ?? 0, 1),
    ),
  ];
  const played = descending(
    cards.filter(({ share }) => share > 0),
    ({ share }) => share,
  );
  const lead = "How much of the mix plays each card.";
  const factionFields: Field<Meta["factions"][0]>[] = [
    textField("Faction", ({ name }) => name),
    numberField("Share of mix", "Share of mix", ({ share }) => share, percent),
  ];
  return present<Section>([
    factions.some(({ share }) => share < 1) && {
      heading: "Factions",
      lead: "How much of the mix holds cards of each.",
      table: tableOf(
        "Factions",
        factionFields,
        descending(factions, ({ share }) => share),
      ),
    },
    { heading: "Cards in the mix", lead, table: { ...tableOf("Cards in the mix", fields, played), caption: lead } },
  ]);
}

function measuredSections({ decks, matchups }: Meta): Section[] {
  if (matchups.length < 2) return [];
  const mix = decks.map((deck) => ({
    ...deck,
    low: deck.low ?? 0,
    high: deck.high ?? 1,
    winRateAgainstMix: deck.winRateAgainstMix ?? 0,
  }));
  return [
    { ...mixSection(mix), table: undefined, pageOnly: true },
    matchupSection(
      decks.map(({ name }) => name),
      matchups,
    ),
  ];
}

function replyRate({ gain, low, high }: NonNullable<Meta["lastReply"]>): Rate {
  const rate = (points: number): number => Math.max(0, Math.min(1, 0.5 + points / 100));
  return { winRate: rate(gain), low: rate(low), high: rate(high) };
}

function deckConclusions({ decks, factions, lastReply, unwanted, cards, rounds, games }: Meta): Text[] {
  const [best] = descending(decks, ({ againstRandom }) => againstRandom.winRate);
  if (best?.againstRandom.winRate == null) return [];
  const mix = decks.filter(({ share }) => share > 0);
  const leaders = factions.filter(({ share }) => share >= DOMINANT_SHARE);
  const names = new Map(cards.map(({ id, name }) => [id, name]));
  const more = isUnsettled({ lastReply })
    ? say` So the mix is still changing, and a deck built against it would probably win${{ commandHint: `: try --games ${games * 4}` }}.`
    : "";
  return present([
    say`The best mix of decks to bring is ${listed(mix, (deck) => say`${named(deck)} (${percent(deck.share)})`)}.`,
    leaders.length > 0 && leaders.length < factions.length && say`Most of it holds cards of ${listed(leaders, named)}.`,
    say`Against random decks ${named(best)} does best, and wins ${rateInWords(best.againstRandom)}.`,
    lastReply !== null &&
      say`In the last of ${counted(rounds, "round")}, the best deck that was built to beat the mix as it then stood won ${rateInWords(replyRate(lastReply))}.${more}`,
    unwanted.length > 0 &&
      say`No good deck wants ${grouped(unwanted.length)} of ${counted(cards.length, "card")}: ${listed(unwanted, (id) => ({ name: names.get(id) ?? id }), MAX_UNWANTED)}.`,
  ]);
}

function headlineOf({ combos, decks, matchups, lastReply, partial }: Meta): string {
  const found =
    combos.length === 1 ? `${pairName(combos[0])} is a combo` : `${counted(combos.length, "combo")} were found`;
  if (partial && matchups.length === 0)
    return combos.length > 0 ? found : "The search stopped before its decks were measured";
  let field = "no deck surely beats all the others";
  if (decks.some(({ verdict }) => verdict === "dominant")) field = "one deck beats all the others";
  else if (isUnsettled({ lastReply })) field = "the best decks were still being beaten when the search ended";
  return `${combos.length === 0 ? "No combo was found" : found}, and ${field}`;
}

/** `watch` is for where commands can be run. */
export function metaFindings(game: GameFacts, meta: Meta, watch?: Watcher): Findings {
  const { decks, combos, pairs, band, partial, matchups } = meta;
  const unchecked =
    decks.length > 0 && matchups.length === 0
      ? " The shares are the search's own, and are not checked on fresh deals."
      : "";
  const guide: Term[] = [
    [
      "Combo",
      `Two cards that are surely worth over ${band} points more than their sum, in direct trials, allowing for the number of pairs.`,
    ],
    [
      "Verdicts",
      "Dominant: it surely beats every other deck, and the search had settled. Viable: it is surely in the mix, or nearly even with it. Dead: it surely loses to the mix.",
    ],
    ["Intervals", "19 in 20 hold the true figure. All come from deals that the search never saw."],
    botsTerm([meta.bot]),
  ];
  return {
    ...studyOpening(game, meta, "deck report"),
    partial: partial && `the search was interrupted after ${matches(meta.games)}.${unchecked}`,
    warnings: meta.warnings,
    headline: headlineOf(meta),
    totals: [],
    conclusions: present([
      ...comboConclusions(combos),
      ...deckConclusions(meta),
      pairs.screened > 0 &&
        `${counted(pairs.screened, "pair")} of cards were looked at, and ${pairs.tried === 0 ? "none stood out" : `the likeliest ${pairs.tried} tried directly`}.`,
    ]),
    sections: [
      ...comboSections(meta, watch),
      ...(decks.length === 0
        ? []
        : [deckTable(meta), ...deckLists(meta), ...measuredSections(meta), ...shareSections(meta)]),
      { heading: "How to read this", terms: guide },
    ],
  };
}
