export type { FishBot, FishDecision } from "./bots/greedy.ts";
export { FISH_CARDS, FISH_RANKS, FISH_SUITS, type FishCard, fishCardKeys } from "./cards.ts";
export type { FishEvent } from "./events.ts";
export type { FishRules, FishSettings } from "./game.ts";
export { fish } from "./game.ts";
export { askAction, type FishMove, readFishAction } from "./match.ts";
export type { FishAsk, FishPlayerView, FishView } from "./view.ts";
