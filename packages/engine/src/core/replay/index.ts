export * from "./bot-seats.ts";
export * from "./move.ts";
export * from "./table.ts";
