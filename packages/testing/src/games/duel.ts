import {
  type CreatureView,
  createRules,
  type DuelCard,
  type DuelRules,
  type DuelSettings,
  type DuelView,
  duel,
  KEYWORDS,
  type Match,
  type Random,
  type Setup,
} from "@deckwright/engine";
import { failed, isWhole } from "../claims.ts";
import { times } from "../times.ts";

// A card is "[ID=] [COST:] [A/H] [keywords] [| effects]", and a spell if it has no A/H.
export type DuelRow = Record<string, string | undefined>;

export function row(text: string, index = 0): DuelRow {
  const [body, effects = ""] = text.split("|");
  const [, id = `c${index}`, cost = "0", attack, health, keywords] =
    /^(?:(\w+)= )?(?:(\d+): ?)?(?:(\d+)\/(\d+))?(.*)$/.exec(body) as RegExpExecArray;
  return { id, type: attack ? "creature" : "spell", cost, attack, health, keywords: keywords.trim(), effects };
}

export const token = (text: string): DuelRow => ({ ...row(text), type: "token" });

const TOKENS = 2;
// The limits that the rules state.
const MAX_AMOUNT = 10_000;
const MAX_BOARD = 30;
const MAX_MANA = 100;
const MAX_STAT = 1_000_000;

/** With `isWild`, one number in eight is the largest allowed. */
function amounts(random: Random, isWild: boolean): (below: number, max?: number) => number {
  return (below, max = MAX_AMOUNT) => (isWild && random.below(8) === 0 ? max : random.below(below));
}

export function randomEffects(random: Random, isSpell: boolean, isWild = false): string {
  const amount = amounts(random, isWild);
  const friendly = random.below(3) === 0;
  const signed = (): string => `${random.pick(["+", "-"])}${amount(3)}`;
  return times(random.below(isWild && random.below(8) === 0 ? 13 : 4), () => {
    const moment = isSpell ? "" : random.pick(["", "", "death: ", "turn: "]);
    const creatures = ["all friends", "all enemies", "random enemy", friendly ? "friend" : "enemy"];
    if (!isSpell && moment !== "death: ") creatures.push("self");
    const creature = random.pick(creatures);
    const anyone = random.pick([creature, "me", ...(friendly ? [] : ["opponent", "any"])]);
    return `${moment}${random.pick([
      `damage ${amount(5)} ${anyone}`,
      `heal ${amount(5)} ${anyone}`,
      `buff ${signed()}/${signed()} ${creature}`,
      `grant ${random.pick(KEYWORDS)} ${creature}`,
      `remove ${random.pick(["all", ...KEYWORDS])} ${creature}`,
      `destroy ${creature}`,
      `draw ${amount(3, 100)}`,
      `summon ${amount(3, MAX_BOARD)} t${random.below(TOKENS)}`,
    ])}`;
  }).join("; ");
}

/** Cards that use the whole language. Only tokens are summoned. */
export function randomDuelCards(random: Random, isWild = false): DuelRow[] {
  const amount = amounts(random, isWild);
  const effects = (isSpell: boolean): string => randomEffects(random, isSpell, isWild);
  const creature = (): string =>
    `${amount(5)}/${1 + amount(4, MAX_AMOUNT - 1)} ${KEYWORDS.filter(() => random.below(4) === 0)} | ${effects(false)}`;
  return [
    ...times(10, (index) => row(`${amount(4, MAX_MANA)}: ${index < 7 ? creature() : `| ${effects(true)}`}`, index)),
    ...times(TOKENS, (index) => token(`t${index}= ${creature()}`)),
  ];
}

/** Small numbers, so that every limit is met and matches are short. */
export function tightDuelSettings(random: Random): Record<string, number> {
  return {
    health: 3 + random.below(15),
    deckSize: 6 + random.below(10),
    openingHand: random.below(4),
    handLimit: 4 + random.below(3),
    boardLimit: 1 + random.below(5),
    laterSeatCards: random.below(2),
    laterSeatMana: random.below(2),
    laterSeatHealth: random.below(3),
  };
}

export function randomRules(random: Random): DuelRules {
  const cards = randomDuelCards(random);
  return createRules(duel, { cards, settings: tightDuelSettings(random), players: 2 + random.below(5) });
}

export const isSound = ({ attack, health, maxHealth }: CreatureView): boolean =>
  isWhole(attack) && isWhole(health) && attack >= 0 && health > 0 && health <= maxHealth && attack <= MAX_STAT;

/** What is wrong with a match in which only tokens are summoned. */
export function duelFaults(match: Match<DuelView>, { rules, decks }: Setup<DuelSettings, DuelCard>): string[] {
  const { players, winners } = match.view(null);
  return players.flatMap(({ board, graveyard, health, maxHealth, mana, turnMana, fallen }, seat) => {
    const view = match.view(seat);
    const [hand, deck] = [view.hand ?? [], view.deck ?? []];
    const coins = seat > 0 ? rules.settings.laterSeatCoins : 0;
    const missing = rules.cards.map(({ id }) => (id === "token coin" ? coins : 0));
    for (const card of decks[seat]) missing[card]++;
    for (const place of [deck, hand, graveyard]) for (const card of place) missing[card]--;
    for (const { card } of board) missing[card]--;
    return failed({
      conserved: missing.every((count, card) => count === 0 || rules.cards[card].type === "token"),
      hand: hand.length <= rules.settings.handLimit,
      board: board.length <= rules.settings.boardLimit,
      health: isWhole(health) && health <= maxHealth && fallen === health <= 0,
      mana: isWhole(mana) && mana >= 0 && mana <= turnMana + coins,
      creatures: board.every(isSound),
      fallen: !fallen || deck.length + hand.length + board.length === 0,
      lastStandingWins: winners === null || fallen !== (winners.length === 1 && winners[0] === seat),
    });
  });
}
