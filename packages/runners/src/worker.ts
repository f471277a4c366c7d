import type { Chunk, Plan } from "@deckwright/lab";
import { Tinypool } from "tinypool";
import { type Task, taskHandler } from "./chunks.ts";
import { noteMatch, type Pulse, reportCallsTo } from "./modules/calls.ts";
import { gameOfPlan } from "./modules/load.ts";
import type { UserModule } from "./modules/user-module.ts";
import { prepareThread } from "./thread-start.ts";

prepareThread();

const play = taskHandler((plan: Plan) => gameOfPlan(plan, Tinypool.workerData as UserModule[]), noteMatch);

export default function playRange(task: Task & { readonly pulse?: Pulse }): Promise<Chunk> {
  if (task.pulse !== undefined) reportCallsTo(task.pulse);
  return play(task);
}
