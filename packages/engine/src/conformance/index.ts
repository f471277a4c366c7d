export * from "./check-game.ts";
export { randomPlay } from "./random-play.ts";
