export type { FishBot, FishDecision } from "./bots/greedy.ts";
export { FISH_CARDS, FISH_RANKS, FISH_SUITS, type FishCard, type FishRank, fishCardKeys } from "./cards.ts";
export type { FishDrawReason, FishEnding, FishEvent } from "./events.ts";
export type { FishRules, FishSettings } from "./game.ts";
export { fish } from "./game.ts";
export type { FishMatch } from "./match.ts";
export { askAction, type FishMove, readFishAction } from "./match.ts";
export type { FishAsk, FishPlayerView, FishView } from "./view.ts";
