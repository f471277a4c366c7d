export { readLimits } from "./limits.ts";
export { createLog } from "./monitor.ts";
export { type Server, type ServerOptions, startServer } from "./server.ts";
