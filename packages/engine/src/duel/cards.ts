// Duel's columns, and the checks of a row and of a set.
import {
  type CardDraft,
  type CardProblem,
  type CardReading,
  type CardRules,
  STAT_BALANCE,
  statColumns,
  typeColumn,
} from "../core/cards.ts";
import { FACTION_COLUMN } from "../core/factions.ts";
import type { Rules } from "../core/game.ts";
import { quote, suggester } from "../core/wording.ts";
import { readShortEffects } from "./abilities/short-effects.ts";
import { MAX_AMOUNT, sourcesIn } from "./abilities/tree.ts";
import { type DuelCard, type DuelCardType, isDeckCard, nounOf } from "./card.ts";
import { checkDeck, dealer } from "./decks.ts";
import { KEYWORD_SPELLINGS, type Keyword } from "./keywords.ts";
import { lengthToAfford, settingsToAfford } from "./pace.ts";
import { readingsOf, suppliedCards } from "./read-set.ts";
import { type DuelSettings, MAX_MANA } from "./settings.ts";
import { duelWarnings } from "./warnings.ts";

export type DuelRules = Rules<DuelSettings, DuelCard>;

const MAX_TEXT = 1000;
/** These say something of a spell's damage. */
const SPELL_KEYWORDS: readonly Keyword[] = ["lifesteal", "deathtouch"];

/** The optional columns that the row fills. */
function labelsOf(draft: CardDraft): Partial<DuelCard> {
  const tribe = draft
    .text("tribe")
    .split(/[,;/|&+\n]/)
    .map((word) => word.trim())
    .filter(Boolean)
    .join(", ");
  const cells = { text: draft.text("text"), tribe, faction: draft.text("faction"), rarity: draft.text("rarity") };
  return Object.fromEntries(Object.entries(cells).filter(([, value]) => value !== ""));
}

function build(draft: CardDraft): DuelCard {
  const { id, name } = draft;
  const type = draft.word<DuelCardType>("type", "creature");
  const isSpell = nounOf({ type }) === "spell";
  const cost = isDeckCard({ type }) || draft.has("cost") ? draft.number("cost") : null;
  const effects = draft.text("effects");
  for (const problem of readShortEffects(effects, isSpell).problems) draft.problem("effects", problem);
  const keywords = draft.words<Keyword>("keywords");
  if (isSpell) {
    const stray = keywords.find((keyword) => !SPELL_KEYWORDS.includes(keyword));
    if (stray && type !== "other")
      draft.problem("keywords", `A spell has no keywords. To give one, write the effect "grant ${stray} friend".`);
    return {
      id,
      name,
      type,
      cost,
      attack: null,
      health: null,
      keywords: stray ? [] : keywords,
      effects,
      ...labelsOf(draft),
    };
  }
  const attack = draft.number("attack");
  const lastsByDurability = nounOf({ type }) === "weapon" && draft.has("durability") && !draft.number("health", 0);
  const health = draft.number(lastsByDurability ? "durability" : "health");
  if (health === 0) draft.problem("health", `A ${nounOf({ type })} needs at least 1 health.`);
  return { id, name, type, cost, attack, health, keywords, effects, ...labelsOf(draft) };
}

/** By its short effects. Text can only name a card that is there. */
function summonedBy(card: DuelCard): string[] {
  const { abilities } = readShortEffects(card.effects, nounOf(card) === "spell");
  return sourcesIn(abilities).flatMap((source) => (source.from === "set" ? [source.id] : []));
}

/** A spell's attack of 3 beside "damage 3 any" only repeats it. */
function canIgnore(key: string, card: DuelCard, row: Readonly<Record<string, unknown>>): boolean {
  const value = row[key];
  if (key === "durability" && value === card.health) return true;
  const amounts: string[] = String(row.effects ?? "").match(/\d+/g) ?? [];
  return typeof value === "number" && amounts.includes(String(Math.abs(value)));
}

const OTHER_TYPE: CardReading = {
  reading: "",
  unread: [{ words: "its type", advice: "Duel plays creatures, spells, weapons and secrets." }],
};

const readings = (cards: readonly DuelCard[]): CardReading[] =>
  readingsOf(cards).map((reading, card) => (cards[card].type === "other" ? OTHER_TYPE : reading));

function checkSet(cards: readonly DuelCard[]): CardProblem[] {
  const creatures = new Set(cards.filter((card) => nounOf(card) === "creature").map(({ id }) => id));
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

export const duelCardRules: CardRules<DuelSettings, DuelCard> = {
  columns: [
    typeColumn({
      creature: ["minion", "beast", "unit"],
      spell: ["instant", "sorcery", "action"],
      weapon: [],
      secret: ["trap"],
      token: ["creature token", "token creature"],
      "spell token": [],
      "weapon token": [],
      keyword: [],
      other: [
        "land",
        "hero",
        "hero power",
        "artifact",
        "artefact",
        "enchantment",
        "equipment",
        "location",
        "planeswalker",
      ],
    }),
    ...statColumns({ cost: MAX_MANA, attack: MAX_AMOUNT, health: MAX_AMOUNT }),
    { key: "durability", kind: "number", min: 0, max: MAX_AMOUNT, whole: true, common: true },
    {
      key: "keywords",
      aliases: ["keyword", "abilities", "sigils", "sigil"],
      kind: "words",
      vocabulary: KEYWORD_SPELLINGS,
    },
    { key: "effects", aliases: ["effect"], kind: "text", maxLength: 500, abilities: true },
    {
      key: "text",
      aliases: ["rules text", "card text", "oracle text", "rules"],
      kind: "text",
      maxLength: MAX_TEXT,
      prose: true,
      common: true,
    },
    {
      key: "tribe",
      aliases: ["race", "subtype", "creature type", "family"],
      kind: "text",
      maxLength: 100,
      common: true,
    },
    FACTION_COLUMN,
    { key: "rarity", kind: "text", maxLength: 100, common: true },
  ],
  build,
  canIgnore,
  checkSet,
  summons: summonedBy,
  supply: suppliedCards,
  readings,
  warnings: duelWarnings,
  isDefinition: ({ type }: DuelCard): boolean => type === "keyword",
  isDealt: isDeckCard,
  dealer,
  checkDeck,
  maxFactions: ({ settings }: DuelRules): number => settings.factions,
  lengthToAfford,
  settingsToAfford,
  ...STAT_BALANCE,
  maxCost: ({ settings }: DuelRules): number => settings.maxMana,
};
