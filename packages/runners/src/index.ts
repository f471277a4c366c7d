export { inlineRunner } from "./inline.ts";
export { loadBots, loadGame, modulesOf } from "./modules/load.ts";
export type { UserModule } from "./modules/user-module.ts";
export { everyCore, MAX_THREADS, ThreadRunner } from "./threads.ts";
