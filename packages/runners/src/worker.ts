import type { Plan } from "@deckwright/lab";
import { Tinypool } from "tinypool";
import { taskHandler } from "./chunks.ts";
import { refuseExit } from "./modules/host.ts";
import { gameOfPlan } from "./modules/load.ts";
import type { UserModule } from "./modules/user-module.ts";

// However a module reaches it, an exit here would leave the pool waiting for ever.
process.exit = refuseExit;

export default taskHandler((plan: Plan) => gameOfPlan(plan, Tinypool.workerData as UserModule[]));
