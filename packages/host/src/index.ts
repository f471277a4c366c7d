export * from "./clock.ts";
export * from "./host.ts";
export * from "./options.ts";
export * from "./timeouts.ts";
