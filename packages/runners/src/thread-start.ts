// What a pool's thread does before its first task.
import { constants, getPriority, setPriority } from "node:os";
import type { Options } from "tinypool";
import { refuseExit } from "./modules/user-module.ts";

const BACKGROUND_FLAG = "--background";

/** For a pool whose threads are to leave the processor to the main one, when both want it. */
export const IN_BACKGROUND: Options = { argv: [BACKGROUND_FLAG] };

export function prepareThread(): void {
  // However a module reaches it, an exit would leave the pool waiting for ever.
  process.exit = refuseExit;
  // Only on Linux has a thread a priority of its own. A process may always lower one, but never raise it.
  if (process.platform === "linux" && process.argv.includes(BACKGROUND_FLAG)) {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  }
}
