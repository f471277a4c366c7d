export * from "./clash/index.ts";
export * from "./conformance/index.ts";
export * from "./core/index.ts";
export * from "./duel/index.ts";
export * from "./fish/index.ts";
export * from "./games.ts";
