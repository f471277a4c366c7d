export { BotThread } from "./bot-thread.ts";
export type { Stall } from "./modules/calls.ts";
export { noteMatch } from "./modules/calls.ts";
export { gameOfPlan, loadBots, loadGame, loadModule, modulesOf } from "./modules/load.ts";
export type { UserModule } from "./modules/user-module.ts";
export { refuseExit } from "./modules/user-module.ts";
export { bundledFile, ThreadPool } from "./thread-pool.ts";
export { everyCore, inlineRunner, MAX_THREADS, ThreadRunner } from "./threads.ts";
export { exitOnStall } from "./watchdog.ts";
