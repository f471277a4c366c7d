import type { Random } from "../../core/random.ts";
import { createRules } from "../../core/rules.ts";
import { times } from "../../core/testing/times.ts";
import type { DuelRules } from "../cards.ts";
import { duel } from "../game.ts";
import { KEYWORDS } from "../keywords.ts";
import { MAX_AMOUNT } from "../parse-effects.ts";
import { MAX_BOARD, MAX_MANA } from "../settings.ts";
import { type DuelRow, row, token } from "./rows.ts";

const TOKENS = 2;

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
