export { readLimits } from "./limits.ts";
export { createLog } from "./monitor.ts";
export { BUILT_IN_SET, type OfferedSet, type Offers } from "./rooms/rule-book.ts";
export { type ServerOptions, startServer } from "./server.ts";
