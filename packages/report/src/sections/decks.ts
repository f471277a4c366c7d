import type { Confirmation, ConfirmedDeck, DeckVerdict, MixRow, NamedRate, Rate, Summary } from "@deckwright/lab";
import { NARROW, responsive } from "../charts/draw.ts";
import { intervalChart } from "../charts/intervals.ts";
import { matchupChart } from "../charts/matchups.ts";
import { percent, range, UNKNOWN } from "../format.ts";
import { type Content, html } from "../html.ts";
import { legend, listed, named, section } from "../layout.ts";
import { type Column, scroller, table } from "../table.ts";
import type { Tone } from "../tones.ts";
import { pair, percentScale, rateChart, rateInWords } from "./play.ts";

/** In the heat map, on a phone. */
const DECKS_THAT_FIT = 5;

const TONE_OF: Readonly<Record<DeckVerdict, Tone>> = {
  dominant: "strong",
  viable: "fair",
  dead: "weak",
  unsure: "unsure",
};

export function decksThatAre(verdict: DeckVerdict, { equilibrium = [] }: Summary): MixRow[] {
  return equilibrium.filter((deck) => deck.verdict === verdict);
}

export function deckFindings(summary: Summary): Content[] {
  const { decks = [] } = summary;
  if (decks.length === 1) return [html`${named(decks[0])} wins ${rateInWords(decks[0])} against random decks.`];
  const [dominant, viable, dead] = (["dominant", "viable", "dead"] as const).map((is) => decksThatAre(is, summary));
  const share = (deck: MixRow): Content => html`${named(deck)} (${percent(deck.share)})`;
  return [
    dominant.length > 0 && html`${listed(dominant, named)} is dominant: it beats every other deck.`,
    viable.length > 0 && html`Viable, with their shares of the best mix: ${listed(viable, share)}.`,
    dead.length > 0 && html`${listed(dead, named)} ${dead.length === 1 ? "is" : "are"} dead: never worth bringing.`,
  ];
}

export function deckBotFinding({ bot, games, decks = [] }: Confirmation): Content {
  if (games === 0 || decks.length === 0) return null;
  const dependent = decks.filter(({ dependsOnBot }) => dependsOnBot);
  if (dependent.length === 0) return html`Under a second bot, <b>${bot}</b>, no deck's results change beyond chance.`;
  const result = (deck: ConfirmedDeck): Content =>
    html`${named(deck)} (wins ${percent(deck.winRate)}${deck.verdict && `, ${deck.verdict}`})`;
  return html`The decks' results depend on the bot. Under <b>${bot}</b> they differ for ${listed(dependent, result)}.`;
}

function mixSection(mix: readonly MixRow[]): Content {
  const rows = mix.map((deck) => ({
    ...deck,
    value: deck.share,
    tone: TONE_OF[deck.verdict],
    text: percent(deck.share),
  }));
  const shares = mix.map((deck) => `${deck.name}: ${percent(deck.share)} (${range(deck, percent)}), ${deck.verdict}`);
  const scale = percentScale(`Shares of the mix. ${shares.join(". ")}.`, "Share of the mix", 0);
  return section(
    "Equilibrium mix",
    "How often to bring each, so that no deck beats you.",
    legend(
      rows.map(({ tone }) => tone),
      { words: { strong: "dominant", fair: "viable", weak: "dead" } },
    ),
    intervalChart(rows, { ...scale, reach: [0, 1] })(NARROW),
  );
}

export function deckSections({ decks, matchups, equilibrium, players }: Summary): Content {
  if (decks === undefined) return null;
  const against = matchups === undefined ? "Against random decks." : "Against all the other decks alike.";
  const rates = section("Deck win rates", against, rateChart(decks, players));
  if (matchups === undefined) return rates;
  const names = decks.map(({ name }) => name);
  const columns = names.map((heading, column): Column<NamedRate> => {
    const rateOf = (deck: NamedRate): Rate | null => matchups[decks.indexOf(deck)][column];
    const cell = (deck: NamedRate): Content => {
      const rate = rateOf(deck);
      return rate === null ? UNKNOWN : html`${percent(rate.winRate)} <small>${range(rate, percent)}</small>`;
    };
    return { heading, cell, key: (deck) => rateOf(deck)?.winRate ?? null, numeric: true };
  });
  return [
    section(
      "Matchups",
      [
        "The percentage that the row's deck wins against the column's, with its 95% interval.",
        names.length > DECKS_THAT_FIT && html` <span class="on-screen">The map may scroll sideways.</span>`,
      ],
      legend(["strong", "weak"], { words: { strong: "surely wins", weak: "surely loses" } }),
      scroller("Matchup heat map", "map", responsive(matchupChart(names, matchups))),
      html`<details><summary>Matchups as a table</summary>
        ${table("Matchups", [{ heading: "Deck", cell: ({ name }) => name }, ...columns], decks)}</details>`,
    ),
    pair(rates, equilibrium && mixSection(equilibrium)),
  ];
}
