// What every kind of result says about the run behind it, and about how to read it.
import type { Confirmed } from "../experiment.ts";
import { SELDOM_AFFORDABLE } from "../pace.ts";
import type { Summary } from "../summary.ts";
import type { Study } from "../trials/study.ts";
import type { Example } from "../trials/trials.ts";
import { hasEffects } from "./cards.ts";
import type { Findings, GameFacts, Section, Term } from "./model.ts";
import { capitalised, counted, grouped, matches, present, say } from "./wording.ts";

export function titleOf({ name, title }: GameFacts, kind: string): Pick<Findings, "game" | "title"> {
  return { game: name, title: `${title ?? capitalised(name)} ${kind}` };
}

/** None in a game without a card set. */
export function coverageSentences(coverage: Summary["coverage"]): string[] {
  if (coverage === null) return [];
  const { inSheet, played, inFull, undealt, cut = 0 } = coverage;
  const cardsAre = (count: number): string => counted(count, "card is", "cards are");
  const how = undealt === undefined ? "played on what was read" : "left out of random decks";
  return present([
    `${grouped(played - cut - (undealt ?? 0))} of ${counted(inSheet, "card")} played, ${grouped(inFull - cut)} in full.`,
    played > inFull && `${cardsAre(played - inFull)} unmodelled: ${how}, with no verdict.`,
    cut > 0 && `${cardsAre(cut)} cut.`,
    inSheet > played && `${counted(inSheet - played, "card was", "cards were")} left out.`,
  ]);
}

export function lineupOf({ lineup }: Summary): string {
  return lineup.length > 2 && new Set(lineup).size === 1 ? `${lineup.length} ${lineup[0]} bots` : lineup.join(" v ");
}

/** Such as `1,000 matches`, `greedy v greedy` and `seed 1`. */
export function runFacts(summary: Summary, ofWhat = ""): string[] {
  const { games, deals, seed } = summary;
  const shared = deals === games ? "" : ` from ${counted(deals, "deal")}`;
  return [`${matches(games)}${ofWhat}${shared}`, lineupOf(summary), `seed ${seed}`];
}

export function interruptionOf({
  partial,
  games,
  confirm,
}: Pick<Summary, "partial" | "games"> & Confirmed): string | undefined {
  if (!partial) return undefined;
  return `${confirm ? "the second bot's run" : "the run"} was interrupted after ${matches(confirm?.games ?? games)}.`;
}

export function provenanceOf({
  rulesVersion,
  settings,
  digest,
}: Pick<Summary, "rulesVersion" | "settings"> & { readonly digest?: string }): Pick<
  Findings,
  "settings" | "provenance"
> {
  return {
    settings: Object.entries(settings)
      .map(([key, value]) => `${key}=${value}`)
      .join(" "),
    provenance: present<Term>([["Rules version", `${rulesVersion}`], digest !== undefined && ["Digest", digest]]),
  };
}

export function runWarnings({ warnings, bots, cards, lopsided }: Summary): string[] {
  const isMixed = bots.length > 1 && cards.length > 0 && !lopsided;
  return present([...warnings, isMixed && "A gap in skill between bots hides card effects: judge cards with one bot."]);
}

/** The findings of a run that has no figures to give. */
export const NO_FIGURES = { warnings: [], totals: [], conclusions: [], sections: [] } as const;

export function usageTerm({ cards }: Summary): Term | null {
  if (cards.length === 0) return null;
  if (cards.every(({ winRateWhenDrawn, winRateWhenPlayed }) => (winRateWhenDrawn ?? winRateWhenPlayed) === null)) {
    return ["Wins in deck", "The win rate with the card in the deck."];
  }
  return [
    "Wins and rate",
    "The win rate with the card in the deck, drawn or played, and how often a drawn card was played. These mislead: " +
      "a costly card is played only by those who last long enough. Judge by the effect.",
  ];
}

/** The built-in bots, which the web app shows under other names. */
const BOT_MEANINGS = [
  { name: "idle", title: "Dummy", meaning: "does nothing" },
  { name: "random", title: "Rookie", meaning: "plays at random" },
  { name: "greedy", title: "Rival", meaning: "plays sensibly, but does not look far ahead" },
  { name: "search", title: "Thinker", meaning: "looks ahead" },
];

export function botsTerm(bots: readonly string[]): Term {
  const meanings = [...new Set(bots)].flatMap((name) => {
    const [stem] = name.split(":");
    const bot = BOT_MEANINGS.find((known) => known.name === stem || known.title === stem);
    if (bot === undefined) return [];
    return [say`The bot ${{ name }} ${stem === bot.title ? "" : `(the app's ${bot.title}) `}${bot.meaning}. `];
  });
  return ["Bots", [meanings, "Every figure is of bots' play. People may find ways to win that bots miss."]];
}

/** Gives the command that saves a match as a replay. */
export type Watcher = (example: Example) => string;

/** What a search or an explanation opens with. */
export function studyOpening(
  game: GameFacts,
  study: Study,
  kind: string,
): Pick<Findings, "game" | "title" | "settings" | "provenance" | "coverage" | "facts"> {
  return {
    ...titleOf(game, kind),
    ...provenanceOf(study),
    coverage: [coverageSentences(study.coverage).join(" ")],
    facts: [matches(study.games), `${study.bot} bots`, `seed ${study.seed}`],
  };
}

export function guideSection(summary: Summary & Confirmed, ownTerm: Term | null): Section {
  const { band, looks, cards } = summary;
  const wider =
    looks === undefined ? "" : ` Those of cards are wider, as the run could have stopped at any of ${looks} points.`;
  const terms = present<Term>([
    hasEffects(summary) && [
      "Effect",
      "The points of win rate that a deck gains when one copy replaces a random card. At +3, a deck that won 50% wins 53%.",
    ],
    hasEffects(summary) && [
      "Verdicts",
      `Strong or weak: surely more than ${band} points from even, allowing for the number of cards. ` +
        `Fair: the whole interval is within ${band} points. Unsure: neither, as yet.`,
    ],
    summary.factions !== undefined && [
      "Factions",
      "A card is measured against the cards that could take its place, so a faction's own strength shows in its win rate. " +
        "That leaves out mirror matches.",
    ],
    cards.some(({ seldomAffordable }) => seldomAffordable) && [
      "Seldom affordable",
      `Under ${100 * SELDOM_AFFORDABLE}% of matches last long enough to pay for it in time, so its effect says little of what it does.`,
    ],
    cards.some(({ verdict }) => verdict === "unmodelled") && [
      "Unmodelled",
      "Some of its rules were not read, so it is not judged, and the others are not measured against it.",
    ],
    ["Intervals", `19 in 20 hold the true figure. Four times the matches makes each half as wide.${wider}`],
    ownTerm,
    botsTerm(present([...summary.lineup, summary.confirm?.bot])),
  ]);
  return { heading: "How to read this", terms };
}
