import {
  type Card,
  type CardDraft,
  type CardProblem,
  type CardRules,
  type Dealer,
  type Deck,
  type DeckPool,
  statColumns,
  typeColumn,
} from "../core/cards.ts";
import { Pool, randomDeckLimits } from "../core/deal.ts";
import type { Rules } from "../core/game.ts";
import { InputError } from "../core/input.ts";
import { memo } from "../core/memo.ts";
import type { Random } from "../core/random.ts";
import { quote, suggester } from "../core/wording.ts";
import { Verb } from "./effect.ts";
import { KEYWORD_SPELLINGS, type Keyword } from "./keywords.ts";
import { MAX_AMOUNT, parseEffects } from "./parse-effects.ts";
import { type DuelSettings, MAX_MANA } from "./settings.ts";
import { duelWarnings } from "./warnings.ts";

export type DuelCardType = "creature" | "spell" | "token";

export interface DuelCard extends Card {
  readonly type: DuelCardType;
  readonly keywords: readonly Keyword[];
  /** As written in the sheet. */
  readonly effects: string;
}

export type DuelRules = Rules<DuelSettings, DuelCard>;

const isDealt = (card: DuelCard): boolean => card.type !== "token";

function build(draft: CardDraft): DuelCard {
  const { id, name } = draft;
  const type = draft.word<DuelCardType>("type", "creature");
  const cost = type === "token" && !draft.has("cost") ? null : draft.number("cost");
  const effects = draft.text("effects");
  for (const problem of parseEffects(effects, type === "spell").problems) draft.problem("effects", problem);
  const keywords = draft.words<Keyword>("keywords");
  if (type === "spell") {
    if (keywords.length > 0)
      draft.problem(
        "keywords",
        `A spell has no keywords. To give one, write the effect "grant ${keywords[0]} friend".`,
      );
    return { id, name, type, cost, attack: null, health: null, keywords: [], effects };
  }
  const attack = draft.number("attack");
  const health = draft.number("health");
  if (health === 0) draft.problem("health", "A creature needs at least 1 health.");
  return { id, name, type, cost, attack, health, keywords, effects };
}

function summonedBy(card: DuelCard): string[] {
  const { scripts } = parseEffects(card.effects, card.type === "spell");
  const effects = Object.values(scripts).flatMap((script) => script.effects);
  return effects.filter(({ verb }) => verb === Verb.summon).map(({ summons }) => summons);
}

/** A spell's attack of 3 beside "damage 3 any" only repeats it. */
function canIgnore(key: string, _card: DuelCard, row: Readonly<Record<string, unknown>>): boolean {
  const value = row[key];
  const amounts: string[] = String(row.effects ?? "").match(/\d+/g) ?? [];
  return typeof value === "number" && amounts.includes(String(Math.abs(value)));
}

function checkSet(cards: readonly DuelCard[]): CardProblem[] {
  const creatures = new Set(cards.filter(({ type }) => type !== "spell").map(({ id }) => id));
  const suggestFor = suggester([...creatures]);
  return cards.flatMap((card, index) =>
    summonedBy(card)
      .filter((id) => !creatures.has(id))
      .map((id) => ({
        index,
        column: "effects",
        message: `No creature or token has the ID ${quote(id)}. ${suggestFor(id)}`.trim(),
      })),
  );
}

/** The same copies of each card, within its own limit: as many as fill two decks, unless the settings say. */
export const poolOf = memo((rules: DuelRules): DeckPool & { readonly members: number[]; readonly most: number } => {
  const { deckSize, copies: asked } = rules.settings;
  const limits = randomDeckLimits(duelCardRules, rules);
  const members = [...limits.keys()].filter((card) => limits[card] > 0);
  const sizeAt = (each: number): number => limits.reduce((size, limit) => size + Math.min(limit, each), 0);
  let most = asked || 2;
  while (asked === 0 && sizeAt(most) < Math.min(2 * deckSize, sizeAt(most + 1))) most++;
  return { deckSize, members, most, copies: limits.map((limit) => Math.min(limit, most)) };
});

function dealer(rules: DuelRules): Dealer {
  const { members, copies, most, deckSize } = poolOf(rules);
  if (members.length === 0) throw new InputError("The set has no creature or spell to deal. Tokens are never dealt.");
  const size = copies.reduce((all, count) => all + count);
  if (size < deckSize) {
    const isBySheet = members.some((card) => rules.cards[card].copies === copies[card]);
    const limit = isBySheet ? `${size} ${size === 1 ? "copy" : "copies"} in all, by the sheet,` : `copies=${most}`;
    const cards = `${members.length} ${members.length === 1 ? "card" : "cards"} with ${limit}`;
    throw new InputError(`${cards} cannot fill a deck of ${deckSize}. Raise copies, or lower deckSize.`);
  }
  const pool = new Pool(rules.cards, members, copies);
  return Object.assign((random: Random): Deck => pool.draw(random, deckSize), { pool: poolOf(rules) });
}

export const duelCardRules: CardRules<DuelSettings, DuelCard> = {
  columns: [
    typeColumn({ creature: ["minion", "beast", "unit"], spell: [], token: [] }),
    ...statColumns({ cost: MAX_MANA, attack: MAX_AMOUNT, health: MAX_AMOUNT }),
    {
      key: "keywords",
      aliases: ["keyword", "abilities", "sigils", "sigil"],
      kind: "words",
      vocabulary: KEYWORD_SPELLINGS,
    },
    { key: "effects", aliases: ["effect"], kind: "text", maxLength: 500, abilities: true },
  ],
  build,
  canIgnore,
  checkSet,
  summons: summonedBy,
  warnings: duelWarnings,
  isDealt,
  dealer,
  maxCost: ({ settings }: DuelRules): number => settings.maxMana,
  checkDeck: (deck: Deck, { settings: { deckSize } }: DuelRules): string | null =>
    deck.length === deckSize
      ? null
      : `A deck is ${deckSize} cards, not ${deck.length}. The setting deckSize changes that.`,
};
