export { bundledFile } from "./bundled.ts";
export { inlineRunner } from "./inline.ts";
export { refuseExit } from "./modules/host.ts";
export { gameOfPlan, loadBots, loadGame, loadModule, modulesOf } from "./modules/load.ts";
export type { UserModule } from "./modules/user-module.ts";
export { everyCore, MAX_THREADS, ThreadRunner } from "./threads.ts";
