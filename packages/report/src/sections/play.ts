import type { NamedRate, Rate, Summary } from "@deckwright/lab";
import { NARROW } from "../charts/draw.ts";
import { type IntervalRow, intervalChart, type Scale } from "../charts/intervals.ts";
import { lengthChart, type Unit } from "../charts/lengths.ts";
import { capitalised, grouped, percent, range } from "../format.ts";
import { type Content, type Html, html } from "../html.ts";
import { legend, section, terms } from "../layout.ts";
import type { Tone } from "../tones.ts";

/** The axis reaches at least five points either side of even. */
const REACH = 0.05;
const RATE_WORDS = { strong: "above even", weak: "below even", unsure: "may be even" };

function toneOf({ low, high }: Rate, even: number): Tone {
  return (low ?? 0) > even ? "strong" : (high ?? 1) < even ? "weak" : "unsure";
}

export function percentScale(title: string, axis: string, centre: number): Scale {
  return { title, axis, centre, reach: [REACH, REACH], tick: (x) => `${grouped(100 * x, 1)}%` };
}

export function rateInWords(rate: Rate): string {
  return `${percent(rate.winRate)} (${range(rate, percent)})`;
}

export function rateChart(rates: readonly NamedRate[], players: number): Content {
  const even = 1 / players;
  const rows = rates.map(
    (rate): IntervalRow => ({ ...rate, value: rate.winRate, tone: toneOf(rate, even), text: percent(rate.winRate) }),
  );
  const title = `Win rates. ${rates.map((rate) => `${rate.name}: ${rateInWords(rate)}`).join(". ")}.`;
  return [
    legend(
      rows.map(({ tone }) => tone),
      { words: RATE_WORDS },
    ),
    intervalChart(rows, percentScale(title, "Win rate", even))(NARROW),
  ];
}

/** Null if no seat is surely ahead. */
export function favouredSeat({ seats, players }: Summary): number | null {
  const best = seats.findIndex(({ winRate }) => winRate === Math.max(...seats.map((seat) => seat.winRate ?? 0)));
  return best >= 0 && toneOf(seats[best], 1 / players) === "strong" ? best : null;
}

export function seatFinding(summary: Summary): Content {
  const seat = favouredSeat(summary);
  if (seat === null) return `No seat is surely ahead. Seat 0 wins ${rateInWords(summary.seats[0])}.`;
  const even = percent(1 / summary.players);
  return html`<b>Seat ${seat}</b> has the advantage: it wins ${rateInWords(summary.seats[seat])}, where ${even} is even.`;
}

export function botsFinding({ bots, players }: Summary): Content {
  if (bots.length < 2) return null;
  return bots.map(
    (bot) =>
      html`The bot <b>${bot.name}</b> wins ${rateInWords(bot)}${players > bots.length && " in each seat it holds"}. `,
  );
}

function unitOf({ length }: Summary, tickMs?: number): Unit {
  return tickMs === undefined ? { name: length.unit, size: 1 } : { name: "seconds", size: tickMs / 1000 };
}

export function meanLength(summary: Summary, tickMs?: number): string {
  const { name, size } = unitOf(summary, tickMs);
  return `${grouped((summary.length.mean ?? 0) * size, 1)} ${name}`;
}

/** With `beside`, the axes suit both runs, so that the two charts can be compared. */
export function lengthSection(heading: string, summary: Summary, tickMs?: number, beside: Summary = summary): Html {
  return section(
    heading,
    `The mean, at the dashed line, is ${meanLength(summary, tickMs)}.`,
    lengthChart(summary.length.histogram, summary.length.mean ?? 0, unitOf(summary, tickMs), beside.length.histogram),
  );
}

export function pair(left: Content, right: Content): Html {
  return html`<div class="pair">${left}${right}</div>`;
}

export function playSections(summary: Summary, tickMs?: number): Content {
  const { seats, bots, players, endings, draws, games, measures } = summary;
  const rates = [...seats.map((rate, seat) => ({ ...rate, name: `Seat ${seat}` })), ...(bots.length > 1 ? bots : [])];
  const ends = endings.filter((end) => end.games > 0).map((end) => `${percent(end.games / games)} by ${end.label}`);
  const means = measures.filter(({ mean }) => mean !== 0);
  const lead = `Even is ${percent(1 / players)}. Lines are 95% intervals.`;
  return [
    pair(section("Seat advantage", lead, rateChart(rates, players)), lengthSection("Match length", summary, tickMs)),
    html`<div class="facts">${terms([
      ...(ends.length > 0 ? [["Ended", ends.join("; ")] as const] : []),
      ["Drawn", percent(draws / games)],
      ...means.map(({ label, mean }) => [capitalised(label), `${grouped(mean ?? 0, 2)} on average`] as const),
    ])}</div>`,
  ];
}
