// Loaded ahead of the command, to end its stderr with the CPU-seconds of its whole process.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    writeSync(2, `\n${(user + system) / 1e6}`);
  });
}
