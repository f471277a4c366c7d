import type { Random } from "../../core/random.ts";
import { times } from "../../core/testing/evenness.ts";
import { KEYWORDS } from "../keywords.ts";
import { rulesOf, token } from "./scene.ts";

const TOKENS = 2;

function effects(random: Random, isSpell: boolean): string {
  const friendly = random.below(3) === 0;
  const signed = () => `${random.pick(["+", "-"])}${random.below(3)}`;
  return times(random.below(4), () => {
    const moment = isSpell ? "" : random.pick(["", "", "death: ", "turn: "]);
    const creatures = ["all friends", "all enemies", "random enemy", friendly ? "friend" : "enemy"];
    if (!isSpell && moment !== "death: ") creatures.push("self");
    const creature = random.pick(creatures);
    const anyone = random.pick([creature, "me", ...(friendly ? [] : ["opponent", "any"])]);
    return `${moment}${random.pick([
      `damage ${random.below(5)} ${anyone}`,
      `heal ${random.below(5)} ${anyone}`,
      `buff ${signed()}/${signed()} ${creature}`,
      `grant ${random.pick(KEYWORDS)} ${creature}`,
      `remove ${random.pick(["all", ...KEYWORDS])} ${creature}`,
      `destroy ${creature}`,
      `draw ${random.below(3)}`,
      `summon ${random.below(3)} t${random.below(TOKENS)}`,
    ])}`;
  }).join("; ");
}

/** Any seats and tight settings, with cards that use the whole language. Only tokens are summoned. */
export function randomRules(random: Random) {
  const creature = () =>
    `${random.below(5)}/${1 + random.below(4)} ${KEYWORDS.filter(() => random.below(4) === 0)} | ${effects(random, false)}`;
  const cards = times(10, (index) => `${random.below(4)}: ${index < 7 ? creature() : `| ${effects(random, true)}`}`);
  const settings = {
    health: 3 + random.below(15),
    deckSize: 6 + random.below(10),
    openingHand: random.below(4),
    handLimit: 4 + random.below(3),
    boardLimit: 1 + random.below(5),
    laterSeatCards: random.below(2),
    laterSeatMana: random.below(2),
    laterSeatHealth: random.below(3),
  };
  return rulesOf(
    [...cards, ...times(TOKENS, (index) => token(`t${index}= ${creature()}`))],
    settings,
    2 + random.below(5),
  );
}
