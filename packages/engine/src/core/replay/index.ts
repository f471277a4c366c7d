export * from "./bot-seats.ts";
export * from "./log.ts";
export * from "./move.ts";
export * from "./parse.ts";
export * from "./playback.ts";
export { MAX_REPLAY_BYTES, type Replay } from "./replay.ts";
export * from "./table.ts";
export * from "./write.ts";
