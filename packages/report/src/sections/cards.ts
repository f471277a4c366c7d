import { type CardRow, type Confirmation, type ConfirmedCard, isOff, type Summary } from "@deckwright/lab";
import { type CostedCard, costChart } from "../charts/cost.ts";
import { responsive } from "../charts/draw.ts";
import { type IntervalRow, intervalChart, type Scale } from "../charts/intervals.ts";
import { counted, grouped, matches, percent, range, signed, UNKNOWN } from "../format.ts";
import { type Content, html } from "../html.ts";
import { type Keys, legend, listed, named, section } from "../layout.ts";
import { CARD_COLUMN, type Column, numberColumn, table, verdictColumn } from "../table.ts";

/** As many as fit a printed page. */
const MAX_ROWS = 48;

export function descending<T>(rows: readonly T[], key: (row: T) => number | null): T[] {
  return rows.toSorted((a, b) => (key(b) ?? -Number.MAX_VALUE) - (key(a) ?? -Number.MAX_VALUE));
}

export function effectRow(card: CardRow | ConfirmedCard, other?: number | null): IntervalRow {
  const { name, effect, low, high, verdict } = card;
  return { name, value: effect, low, high, tone: verdict, text: signed(effect), other };
}

export function pointScale(title: string, axis: string, band?: number): Scale {
  return { title, axis, centre: 0, band, tick: (x) => `${x > 0 ? "+" : ""}${grouped(x, 2)}` };
}

/** Ranks the cards by value. Of too many, it keeps those that stand out, and says so. */
export function rankedChart(rows: readonly IntervalRow[], scale: Scale, keys: Keys): Content {
  const known = rows.filter(({ value }) => value !== null);
  if (known.length === 0) return html`<p>The run cannot tell this for any card, so there is nothing to draw.</p>`;
  const bySize = descending(known, ({ value, other }) => Math.max(Math.abs(value ?? 0), Math.abs(other ?? 0)));
  const kept = descending(bySize, ({ tone }) => Number(isOff(tone))).slice(0, MAX_ROWS);
  const shown = descending(kept, ({ value }) => value);
  const notes = [
    shown.length < known.length && `These are the ${shown.length} of ${grouped(known.length)} that stand out most. `,
    known.length < rows.length && `The run has no figure for ${counted(rows.length - known.length, "card")}. `,
  ];
  return [
    legend(
      shown.map(({ tone }) => tone),
      { band: scale.band, ...keys },
    ),
    responsive(intervalChart(shown, scale)),
    notes.some(Boolean) && html`<p class="note">${notes}</p>`,
  ];
}

export function effectChart(rows: readonly IntervalRow[], band: number, cross?: string): Content {
  const title = "Cards ranked by effect, with 95% intervals. The table of cards has the figures.";
  return rankedChart(rows, pointScale(title, "Effect, in points of win rate", band), { cross });
}

export function effectsSection({ cards, band }: Summary): Content {
  const lead = "The points of win rate that one copy gains over a random card in its place. Lines are 95% intervals.";
  const rows = cards.map((card) => effectRow(card));
  return cards.length > 0 && section("Cards, strongest first", lead, effectChart(rows, band));
}

export function costSection({ cards, band }: Summary): Content {
  const costed = cards.filter((card): card is CostedCard => card.cost !== null && card.effect !== null);
  if (new Set(costed.map(({ cost }) => cost)).size < 2) return null;
  return section(
    "Effect against cost",
    "If the dashed line slopes, cheap or costly cards are favoured as a class. Cards of one cost are spread sideways.",
    legend(
      costed.map(({ verdict }) => verdict),
      { band, dashes: "mean at each cost" },
    ),
    responsive(costChart(costed, band)),
  );
}

export function botFinding({ bot, cards, games }: Confirmation): Content {
  if (games === 0 || cards.length === 0) return null;
  const dependent = descending(cards, ({ effect }) => Math.abs(effect ?? 0)).filter((card) => card.dependsOnBot);
  if (dependent.length === 0) return html`Under a second bot, <b>${bot}</b>, no verdict changes beyond chance.`;
  const verdicts = counted(dependent.length, "verdict depends", "verdicts depend");
  return html`${verdicts} on the bot: <b>${bot}</b> disagrees about ${listed(dependent, named)}.`;
}

export function botSection({ cards, band, lineup }: Summary, confirm?: Confirmation | null): Content {
  if (!confirm || confirm.games === 0 || cards.length === 0) return null;
  const first = new Map(cards.map(({ id, effect }) => [id, effect]));
  const changed = confirm.cards.filter((card) => card.changed);
  const rows = (changed.length > 0 ? changed : confirm.cards).map((card) => effectRow(card, first.get(card.id)));
  return section(
    "A second bot's view",
    html`The same deals, played by <b>${confirm.bot}</b> in ${matches(confirm.games)}${confirm.partial && ", until it was interrupted"}.
      ${changed.length > 0 ? "These are the cards whose verdict differs." : "No verdict differs."}
      A card that moves far is strong or weak only for one way of playing.`,
    effectChart(rows, band, `under ${[...new Set(lineup)].join(" and ")}`),
  );
}

export function tableSection<T>(columns: readonly Column<T>[], rows: readonly T[], lead: string): Content {
  const hint = html`${lead} <span class="on-screen">Press a heading to sort.<span class="narrow"> Scroll sideways for more.</span></span>`;
  return rows.length > 0 && section("Every card", hint, table("Every card", columns, rows));
}

export function cardsSection({ cards }: Summary, confirm?: Confirmation | null): Content {
  const second = new Map(confirm?.cards.map(({ id, effect }) => [id, effect]));
  const whole = (value: number | null): string => (value === null ? UNKNOWN : grouped(value));
  const optional = (column: Column<CardRow>): Column<CardRow>[] =>
    cards.some((card) => column.key?.(card) !== null) ? [column] : [];
  const judged = cards.some(({ effect }) => effect !== null);
  const judgement: Column<CardRow>[] = [
    {
      ...numberColumn("Effect", ({ effect }: CardRow) => effect, signed),
      cell: (card) => html`${signed(card.effect)}${card.low !== null && html` <small>${range(card)}</small>`}`,
      sorted: true,
    },
    verdictColumn("Verdict", ({ verdict }) => verdict),
  ];
  const columns: Column<CardRow>[] = [
    CARD_COLUMN,
    ...(judged ? judgement : []),
    ...[
      numberColumn<CardRow>("Second bot", ({ id }) => second.get(id) ?? null, signed),
      numberColumn<CardRow>("Cost", ({ cost }) => cost, whole),
      numberColumn<CardRow>("Attack", ({ attack }) => attack, whole),
      numberColumn<CardRow>("Health", ({ health }) => health, whole),
      numberColumn<CardRow>("Wins in deck", (card) => card.winRateInDeck, percent),
      numberColumn<CardRow>("Wins if drawn", (card) => card.winRateWhenDrawn, percent),
      numberColumn<CardRow>("Wins if played", (card) => card.winRateWhenPlayed, percent),
      numberColumn<CardRow>("Play rate", (card) => card.playRate, percent),
    ].flatMap(optional),
  ];
  const rows = descending(cards, ({ effect }) => effect);
  return tableSection(
    columns,
    rows,
    `${judged ? "Each effect with its 95% interval, and the" : "The"} figures that players know.`,
  );
}
