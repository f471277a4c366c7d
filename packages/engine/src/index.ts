export * from "./clash/index.ts";
export * from "./conformance/check-game.ts";
export { randomPlay } from "./conformance/trial.ts";
export * from "./core/index.ts";
export * from "./duel/index.ts";
export * from "./fish/index.ts";
export * from "./games.ts";
export * from "./learning/environment.ts";
