export { type Server, type ServerOptions, startServer } from "./server.ts";
export { readLimits } from "./settings.ts";
export { createLog } from "./transport/log.ts";
