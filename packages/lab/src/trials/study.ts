import type { Settings } from "@deckwright/engine";
import { type CardFindings, coverageOf } from "../card-rows.ts";
import type { Trials } from "./trials.ts";

/** What a search or an explanation was made of. */
export interface Study extends Pick<CardFindings, "coverage"> {
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: string;
  readonly bot: string;
  readonly settings: Settings;
  readonly band: number;
  /** All that were played. */
  readonly games: number;
  /** Present when it was interrupted. What it had not come to is empty or null. */
  readonly partial?: true;
}

export function studyOf({ game, plan, games }: Trials, band: number, isWhole: boolean): Study {
  return {
    game: game.name,
    rulesVersion: game.rulesVersion,
    seed: plan.seed,
    bot: plan.bots[0],
    settings: plan.rules.settings,
    band,
    games,
    ...(!isWhole && { partial: true }),
    coverage: coverageOf(game, plan),
  };
}
