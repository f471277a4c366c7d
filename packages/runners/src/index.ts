export { inlineRunner } from "./inline.ts";
export { everyCore, MAX_THREADS, ThreadRunner } from "./threads.ts";
