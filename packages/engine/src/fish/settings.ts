import type { Rules } from "../core/game.ts";
import { type SettingSpecs, wholeSetting } from "../core/settings.ts";

export type FishSettings = {
  readonly chances: number;
  readonly maxAsks: number;
};

export type FishRules = Rules<FishSettings>;

export const fishSettings: SettingSpecs<FishSettings> = {
  chances: wholeSetting(2, 1, 100, "Misses that end a turn; 1 is the common game"),
  maxAsks: wholeSetting(2000, 1, 10_000, "Asks after which the match ends with the books as they stand"),
};
