import { MAX_THREADS } from "@deckwright/runners";
import { Option } from "commander";
import { wholeFlag } from "../flag-values.ts";

export function workersOption(): Option {
  const option = new Option("--workers <N>", "threads (default: every core)");
  return option.argParser(wholeFlag("--workers", 1, MAX_THREADS));
}

/** The variable keeps a password off the command line. An empty URL means none. */
export function redisOption(description: string): Option {
  return new Option("--redis <URL>", description).env("DECKWRIGHT_REDIS");
}
