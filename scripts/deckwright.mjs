// The command in a checkout: builds what is stale, then runs it in this process, so signals reach it directly.
import { runTasks } from "./turbo.mjs";

// Only the server needs the pages, so no other command waits for them.
runTasks(process.argv[2] === "serve" ? ["bundle", "playground", "web"] : ["bundle"]);
// pnpm moves to the root of the checkout, but the user's paths start where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/cli.js");
