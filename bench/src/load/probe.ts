// Loaded into a measured process before its own code. It answers "usage" with what the process has used.
import type { Usage } from "./measured-process.ts";

process.on("message", (question) => {
  if (question !== "usage") return;
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage: Usage = { cpuMicros: userCPUTime + systemCPUTime, peakBytes: maxRSS * 1024, ms: performance.now() };
  process.send?.(usage);
});
// However the load test ends, it leaves no server behind.
process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
process.channel?.unref();
