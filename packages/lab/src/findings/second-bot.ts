// Which of a run's findings hold only for one way of playing.
import type { Confirmation, ConfirmedCard, ConfirmedDeck } from "../confirm.ts";
import type { Summary } from "../summary.ts";
import { effectChart, effectRow, hasEffects, verdictCounts } from "./cards.ts";
import type { Section } from "./model.ts";
import { descending, numberField, pointsCell, tableOf, textField, verdictField } from "./tables.ts";
import { counted, grouped, listed, matches, named, percent, present, say, type Text } from "./wording.ts";

/** Empty if no second bot played. */
interface SecondOpinion {
  readonly conclusions: Text[];
  readonly sections: Section[];
}

const botsOf = ({ lineup }: Summary): string => [...new Set(lineup)].join(" and ");

function ofDecks(first: Summary, { bot, games, decks = [] }: Confirmation): SecondOpinion | null {
  if (decks.length === 0) return null;
  const dependent = decks.filter(({ dependsOnBot }) => dependsOnBot);
  const result = (deck: ConfirmedDeck): Text =>
    say`${named(deck)} (wins ${percent(deck.winRate)}${deck.verdict === null ? "" : `, ${deck.verdict}`})`;
  const conclusion =
    dependent.length === 0
      ? say`Under a second bot, ${{ name: bot }}, no deck's results change by more than chance.`
      : say`The decks' results depend on the bot. Under ${{ name: bot }} they differ for ${listed(dependent, result)}.`;
  const hasVerdicts = first.equilibrium !== undefined;
  const table = tableOf<number>(
    "Decks under a second bot",
    [
      textField("Deck", (i) => decks[i].name),
      numberField(`Wins under ${botsOf(first)}`, botsOf(first), (i) => first.decks?.[i].winRate ?? null, percent),
      hasVerdicts && { ...textField("Verdict", (i) => first.equilibrium?.[i].verdict ?? ""), brief: "" },
      numberField(`Wins under ${bot}`, bot, (i) => decks[i].winRate, percent),
      hasVerdicts && { ...textField("Second verdict", (i) => decks[i].verdict ?? ""), brief: "" },
      textField("Depends on the bot", (i) => (decks[i].dependsOnBot ? "yes" : "no")),
    ],
    [...decks.keys()],
  );
  const caption = `Under ${bot}, in ${matches(games)} of the same deals:`;
  return {
    conclusions: [conclusion],
    sections: [{ heading: table.title, lead: caption, table: { ...table, caption } }],
  };
}

function ofCards(first: Summary, { bot, games, cards, partial }: Confirmation): SecondOpinion | null {
  if (!hasEffects(first)) return null;
  const firsts = new Map(first.cards.map((card) => [card.id, card]));
  const before = (card: ConfirmedCard): Omit<ConfirmedCard, "changed" | "dependsOnBot"> => firsts.get(card.id) ?? card;
  const changed = descending(
    cards.filter((card) => card.changed),
    ({ effect }) => Math.abs(effect ?? 0),
  );
  const dependent = changed.filter(({ dependsOnBot }) => dependsOnBot);
  const verdicts = counted(dependent.length, "verdict depends", "verdicts depend");
  const conclusion =
    dependent.length === 0
      ? say`Under a second bot, ${{ name: bot }}, no verdict changes by more than chance.`
      : say`${verdicts} on the bot: ${{ name: bot }} disagrees about ${listed(dependent, named)}.`;
  const changes =
    changed.length === 0
      ? "No verdict changes."
      : `${counted(changed.length, "verdict changes", "verdicts change")}, ${grouped(dependent.length)} by more than chance.`;
  const caption = `Under ${bot}, in ${matches(games)}${partial ? " until it was interrupted" : ""}: ${verdictCounts(cards)}. ${changes}`;
  const table = tableOf<ConfirmedCard>(
    "Changed verdicts",
    [
      textField("Card", ({ name }) => name),
      {
        heading: `Under ${botsOf(first)}`,
        brief: botsOf(first),
        numeric: true,
        cell: (card) => pointsCell(before(card).effect, before(card)),
      },
      verdictField("Verdict", "", (card) => before(card).verdict),
      { heading: `Under ${bot}`, brief: bot, numeric: true, cell: (card) => pointsCell(card.effect, card) },
      verdictField("Second verdict", "", ({ verdict }) => verdict),
      textField("Depends on the bot", ({ dependsOnBot }) => (dependsOnBot ? "yes" : "perhaps")),
    ],
    descending(changed, ({ dependsOnBot }) => Number(dependsOnBot)),
  );
  const rows = (changed.length > 0 ? changed : cards).map((card) => effectRow(card, before(card).effect));
  const section: Section = {
    heading: "A second bot's view",
    lead: `${caption} The deals are the same, so a card that moves far is strong or weak only for one way of playing.`,
    ...effectChart(rows, first.band, `under ${botsOf(first)}`),
    table: { ...table, caption, repeatsChart: true },
  };
  return { conclusions: [conclusion], sections: [section] };
}

export function secondOpinion(first: Summary, confirm: Confirmation | null | undefined): SecondOpinion {
  const parts = confirm && confirm.games > 0 ? present([ofDecks(first, confirm), ofCards(first, confirm)]) : [];
  return { conclusions: parts.flatMap((part) => part.conclusions), sections: parts.flatMap((part) => part.sections) };
}
