// Generates the Android project. docs/hosting.md gives the steps that follow.
import { runBundled } from "./run-bundled.mjs";
import { runTasks } from "./turbo.mjs";

runTasks(["web"]);
// Bubblewrap finds its templates beside its own code, so it cannot be bundled.
await runBundled("apps/android/src/main.ts", "apps/android/dist/main.js", {
  external: ["@bubblewrap/core", "commander"],
});
