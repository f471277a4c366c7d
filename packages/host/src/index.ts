export * from "./clock.ts";
export * from "./host.ts";
export * from "./options.ts";
