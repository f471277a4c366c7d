// What every kind of report says about the run behind it.
import type { Summary } from "@deckwright/lab";
import { counted, grouped, matches } from "../format.ts";
import type { Content, Html } from "../html.ts";
import { section, terms } from "../layout.ts";

type Term = readonly [term: string, meaning: string];

export function runFacts({ lineup, seed }: Summary): string[] {
  const bots = new Set(lineup).size === 1 ? `${lineup.length} ${lineup[0]} bots` : lineup.join(" v ");
  return [bots, `seed ${seed}`];
}

export function provenanceOf({ rulesVersion, settings, digest }: Summary): Term[] {
  const pairs = Object.entries(settings).map(([key, value]) => `${key}=${value}`);
  return [
    ["Rules version", `${rulesVersion}`],
    ["Settings", pairs.join(", ")],
    ["Digest", digest],
  ];
}

export function runWarnings({ partial, games, warnings, bots, cards, lopsided }: Summary): string[] {
  const mixed = bots.length > 1 && cards.length > 0 && !lopsided;
  return [
    ...(partial ? [`The run was interrupted after ${matches(games)}. Its command, left to finish, plays more.`] : []),
    ...warnings,
    ...(mixed ? ["A gap in skill between bots hides card effects: judge cards with one bot."] : []),
  ];
}

export function coverageFinding({ coverage }: Summary): Content {
  if (coverage === null) return null;
  const { inSheet, played, inFull, undealt } = coverage;
  if (inFull === inSheet) return `All ${counted(inSheet, "card")} of the sheet had their rules read in full.`;
  return [
    `Of the sheet's ${counted(inSheet, "card")}, ${grouped(inFull)} had their rules read in full.`,
    played > inFull &&
      ` ${counted(played - inFull, "card was", "cards were")} ${undealt ? "kept out of random decks" : "played on what was read"}, with no verdict.`,
    inSheet > played && ` ${counted(inSheet - played, "card was", "cards were")} left out.`,
  ];
}

function cardTerms(band: number): Term[] {
  return [
    [
      "Effect",
      "The points of win rate that a deck gains when one copy replaces a random card. At +3, a deck that won 50% wins 53%.",
    ],
    [
      "Verdicts",
      `Too strong or too weak: surely more than ${band} points from even, allowing for the number of cards. ` +
        `Fair: the whole interval is within ${band} points. Unsure: neither, as yet. ` +
        "Not modelled: some of its rules were not read, so it is not judged, and the others are not measured against it.",
    ],
  ];
}

export const USAGE_TERM: Term = [
  "Wins and play rate",
  "The win rate with the card in the deck, drawn or played, and how often a drawn card was played. These mislead: " +
    "a costly card is played only by those who last long enough. Judge by the effect.",
];

export function guideSection(
  { cards, band, looks }: Pick<Summary, "cards" | "band" | "looks">,
  more: readonly Term[],
): Html {
  return section(
    "How to read this",
    null,
    terms([
      ...(cards.some(({ effect }) => effect !== null) ? cardTerms(band) : []),
      [
        "Intervals",
        "19 in 20 of them hold the true figure. Four times the matches makes each half as wide." +
          (looks === undefined
            ? ""
            : ` Those of cards are wider, as the run could have stopped at any of ${looks} points.`),
      ],
      ...more,
      ["Bots", "Every figure is of these bots' play. People may find uses for a card, or ways to win, that bots miss."],
    ]),
  );
}
