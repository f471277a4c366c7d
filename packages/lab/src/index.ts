export { Batch, type DealRange, type PlayedMatch } from "./batch.ts";
export { MatchError } from "./match-error.ts";
export {
  createPlan,
  dealsFor,
  MAX_GAMES,
  type ModularGame,
  type Plan,
  type PlanInput,
  rotationsOf,
  seatBots,
} from "./plan.ts";
export { type Chunk, type Run, type Runner, type RunOptions, runPlan } from "./run.ts";
export type { Rate } from "./statistics/rates.ts";
export type { Verdict } from "./statistics/verdicts.ts";
export { bandOf, type CardRow, MAX_BAND, type NamedRate, type Summary, summarise } from "./summary.ts";
