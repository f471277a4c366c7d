import {
  type Bot,
  type ClashCard,
  type ClashMatch,
  type ClashRules,
  type ClashSettings,
  clash,
  type Setup,
  type Viewer,
} from "@deckwright/engine";
import { botStepper } from "../bot-stepper.ts";

export type ClashSetup = Setup<ClashSettings, ClashCard>;

/** A match, and who is sitting at it. */
export interface Sitting {
  readonly match: ClashMatch;
  readonly rules: ClashRules;
  /** The person's seat, or null when bots are watched. */
  readonly viewer: Viewer;
  readonly names: readonly string[];
  /** Plays one tick. */
  step(): void;
}

export const YOU = "You";

/** A null bot is the person's seat. */
export function startSitting(setup: ClashSetup, bots: readonly (Bot | null)[]): Sitting {
  const match = clash.start(setup);
  const alike = bots[0]?.name === bots[1]?.name;
  return {
    match,
    rules: setup.rules,
    viewer: bots.includes(null) ? bots.indexOf(null) : null,
    names: bots.map((bot, seat) => (bot === null ? YOU : alike ? `${bot.name} ${seat}` : bot.name)),
    step: botStepper(clash, setup, match, bots),
  };
}
