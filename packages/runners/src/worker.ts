import type { Chunk, Plan } from "@deckwright/lab";
import { Tinypool } from "tinypool";
import { type Task, taskHandler } from "./chunks.ts";
import { noteMatch, reportCallsTo } from "./modules/calls.ts";
import { refuseExit } from "./modules/host.ts";
import { gameOfPlan } from "./modules/load.ts";
import type { Pulse } from "./modules/pulse.ts";
import type { UserModule } from "./modules/user-module.ts";

// However a module reaches it, an exit here would leave the pool waiting for ever.
process.exit = refuseExit;

const play = taskHandler((plan: Plan) => gameOfPlan(plan, Tinypool.workerData as UserModule[]), noteMatch);

export default function playRange(task: Task & { readonly pulse?: Pulse }): Promise<Chunk> {
  if (task.pulse !== undefined) reportCallsTo(task.pulse);
  return play(task);
}
