import { Session } from "node:inspector";
import { workerData } from "node:worker_threads";
import { watchPulse } from "./modules/calls.ts";
import type { WatchdogData } from "./watchdog.ts";

const { pulse, seconds, expression } = workerData as WatchdogData;

watchPulse(pulse, seconds, () => {
  // Only the inspector can make a busy thread run other code. This session is within the process, and opens no port.
  const session = new Session();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression });
  session.disconnect();
});
