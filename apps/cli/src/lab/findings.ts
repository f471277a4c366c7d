// The passages that the texts of sim, compare and tune share.
import type { Confirmation, ConfirmedCard, Summary } from "@deckwright/lab";
import { clip } from "@deckwright/report/text";
import { counted, grouped, matches, percent, withMargin } from "./format.ts";
import { type Page, paragraph, table } from "./page.ts";

export const NAME_WIDTH = 24;

export function coverageLine({ coverage }: Pick<Summary, "coverage">): string {
  if (coverage === null) return "";
  const { inSheet, played, inFull, undealt, cut = 0 } = coverage;
  const partly = counted(played - inFull, "card is", "cards are");
  const how = undealt === undefined ? "played on what was read" : "left out of random decks";
  const rest = played === inFull ? "" : ` ${partly} unmodelled: ${how}, with no verdict.`;
  const dealt = `${grouped(played - cut - (undealt ?? 0))} of ${counted(inSheet, "card")} played`;
  return `${dealt}, ${grouped(inFull - cut)} in full.${rest}${cut === 0 ? "" : ` ${counted(cut, "card is", "cards are")} cut.`}`;
}

/** Such as `duel: 1,000 matches, greedy v greedy, seed 1`. */
export function runLine({ game, games, deals, seed, lineup }: Summary, ofWhat = ""): string {
  const shared = deals === games ? "" : ` from ${counted(deals, "deal")}`;
  return `${game}: ${matches(games)}${ofWhat}${shared}, ${lineup.join(" v ")}, seed ${seed}`;
}

export function partialLines(result: { partial?: true; games: number; confirm?: Confirmation }, page: Page): string[] {
  if (!result.partial) return [];
  const what = result.confirm === undefined ? "the run" : "the second bot's run";
  return [page.colours.yellow(`Partial: ${what} was interrupted after ${matches((result.confirm ?? result).games)}.`)];
}

export function warningLines(warnings: readonly string[], page: Page): string[] {
  return warnings.flatMap((warning) => paragraph(`Warning: ${warning}`, page)).map(page.colours.yellow);
}

export function verdictCounts(cards: readonly Pick<ConfirmedCard, "verdict">[]): string {
  return (["strong", "weak", "fair", "unsure", "unmodelled"] as const)
    .map((name) => [cards.filter(({ verdict }) => verdict === name).length, name] as const)
    .filter(([count, name]) => count > 0 || name !== "unmodelled")
    .map(([count, name]) => `${grouped(count)} ${name}`)
    .join(", ");
}

const botsOf = ({ bots }: Summary): string => clip(bots.map(({ name }) => name).join(), 12);

function confirmedDeckLines(first: Summary, { bot, games, decks = [] }: Confirmation, page: Page): string[] {
  if (decks.length === 0) return [];
  const depending = decks.filter(({ dependsOnBot }) => dependsOnBot).length;
  const finding =
    depending === 0
      ? "no deck's results change by more than chance."
      : `the results of ${counted(depending, "deck")} depend on the bot.`;
  const rows = decks.map(({ name, winRate, verdict, dependsOnBot }, deck) => [
    clip(name, NAME_WIDTH),
    percent(first.decks?.[deck].winRate ?? null),
    first.equilibrium?.[deck].verdict ?? "",
    percent(winRate),
    verdict ?? "",
    dependsOnBot ? "depends on the bot" : "",
  ]);
  const heading = ["Deck", botsOf(first), "", clip(bot, 12), "", ""];
  return [
    ...paragraph(`Under ${bot}, in ${matches(games)}, ${finding}`, page),
    ...table([heading, ...rows], ["left", "right", "left", "right", "left", "left"], page),
  ];
}

/** What the second bot changes, against the results of `first`. */
export function confirmationLines(first: Summary, confirm: Confirmation, page: Page): string[] {
  if (confirm.games === 0) return [];
  // A round robin judges no card.
  const cards = first.matchups === undefined ? confirmedCardLines(first, confirm, page) : [];
  return [...confirmedDeckLines(first, confirm, page), ...cards];
}

function confirmedCardLines(first: Summary, { bot, games, cards }: Confirmation, page: Page): string[] {
  const pairs = cards.map((second, i) => ({ card: first.cards[i], second })).filter(({ second }) => second.changed);
  const depending = pairs.filter(({ second }) => second.dependsOnBot);
  const finding =
    pairs.length === 0
      ? "No verdict changes."
      : `${counted(pairs.length, "verdict changes", "verdicts change")}, ${grouped(depending.length)} by more than chance.`;
  const rows = depending.map(({ card, second }) => [
    clip(card.name, NAME_WIDTH),
    ...[card, second].flatMap((row) => [withMargin(row), row.verdict]),
  ]);
  const heading = ["Depends on the bot", botsOf(first), "", clip(bot, 12), ""];
  const others = pairs
    .filter(({ second }) => !second.dependsOnBot)
    .map(({ card, second }) => `${card.name} (${card.verdict} → ${second.verdict})`);
  return [
    ...paragraph(`Under ${bot}, in ${matches(games)}: ${verdictCounts(cards)}. ${finding}`, page),
    ...(rows.length === 0 ? [] : table([heading, ...rows], ["left", "right", "left", "right", "left"], page)),
    ...(others.length === 0 ? [] : paragraph(`Perhaps by chance: ${others.join(", ")}.`, page).map(page.colours.dim)),
  ];
}
