export type {
  Ability,
  Action as DuelEffect,
  Amount,
  CardTree,
  Condition,
  Filter,
  Quantity,
  Script,
  Selector,
  Source,
  Trait,
  Trigger,
} from "./abilities/tree.ts";
export {
  attackAction,
  creatureTarget,
  type DuelMove,
  END_TURN,
  HOLD,
  NO_TARGET,
  PLAYER_PLACE,
  playAction,
  playerTarget,
  readDuelAction,
} from "./actions.ts";
export type { DuelBot, DuelDecision } from "./bots/greedy.ts";
export type { DuelCard } from "./card.ts";
export type { DuelRules } from "./cards.ts";
export { cardDisplays, handCost, keywordTitle, plainText, statusOf } from "./display.ts";
export type { Affect, DuelEvent, Who } from "./events.ts";
export { duel } from "./game.ts";
export { KEYWORD_MEANINGS, KEYWORDS, type Keyword } from "./keywords.ts";
export type { DuelPosition } from "./position.ts";
export { lastSetRead, readSet } from "./read-set.ts";
export type { DuelSettings } from "./settings.ts";
export { describeTree } from "./text/describe.ts";
export { CREATURE_EXAMPLES, SPELL_EXAMPLES } from "./text/examples.ts";
export type { CreatureView, DuelView, Phase, PlayerView } from "./view.ts";
