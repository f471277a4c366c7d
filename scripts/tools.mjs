// The developers' tools. `node scripts/tools.mjs NAME ARGUMENT...` bundles one as the product is bundled, and runs it.
import { spawnSync } from "node:child_process";
import { build } from "esbuild";
import { fs } from "zx";
import { keepConstants, nodeOptions, productOptions } from "./compile.mjs";
import { runTasks } from "./turbo.mjs";

const [tool, ...args] = process.argv.slice(2);

// graphql-js and boardgame.io make slow checks outside production, which would be unfair to them.
const production = { define: { "process.env.NODE_ENV": '"production"' } };

async function run(entry, outfile, options = {}) {
  await build({ ...productOptions, entryPoints: [entry], outfile, ...options });
  // A process of its own keeps zx and esbuild out of the heap that is measured.
  process.exitCode = spawnSync(process.execPath, [outfile, ...args], { stdio: "inherit" }).status ?? 1;
}

async function load(entry, outfile) {
  await build({ ...productOptions, ...nodeOptions, entryPoints: [entry], outfile });
  return import(`../${outfile}`);
}

const TOOLS = {
  android() {
    runTasks(["web"]);
    // Bubblewrap finds its templates beside its own code, so it cannot be bundled.
    const external = ["@bubblewrap/core", "commander"];
    return run("apps/android/src/main.ts", "apps/android/dist/main.js", { external });
  },

  async bench() {
    if (args.includes("--targets")) runTasks(["bundle"]);
    const entryPoints = ["probe", "peer/rate", "report-cpu"].map((name) => `bench/src/${name}.ts`);
    const built = await build({ ...productOptions, ...production, entryPoints, outdir: "bench/dist", write: false });
    for (const { path, text } of built.outputFiles) await fs.outputFile(path, keepConstants(text));
    await run("bench/src/main.ts", "bench/dist/main.js");
  },

  async "bench:load"() {
    runTasks(["bundle"]);
    const options = { ...nodeOptions, ...production };
    const entryPoints = ["bench/src/load/probe.ts", "bench/src/load/raw-server.ts"];
    await build({ ...productOptions, ...options, entryPoints, outdir: "bench/dist/load" });
    await run("bench/src/load/main.ts", "bench/dist/load/main.js", options);
  },

  async "bench:neighbour"() {
    runTasks(["bundle"]);
    const entryPoints = { probe: "bench/src/load/probe.ts", attack: "bench/src/neighbour/attack.ts" };
    await build({ ...productOptions, ...nodeOptions, entryPoints, outdir: "bench/dist/neighbour" });
    await run("bench/src/neighbour/main.ts", "bench/dist/neighbour/main.js", nodeOptions);
  },

  "bench:queue": () => run("bench/src/queue.ts", "bench/dist/queue.js", nodeOptions),
  "fit:greedy": () => run("bench/src/fit-greedy.ts", "bench/dist/fit-greedy.js", nodeOptions),
  "bench:verdicts": () => run("bench/src/verdicts.ts", "bench/dist/verdicts.js"),

  async soak() {
    runTasks(["bundle"]);
    const entryPoints = { probe: "bench/src/load/probe.ts", server: "bench/src/soak/server.ts" };
    await build({ ...productOptions, ...nodeOptions, entryPoints, outdir: "bench/dist/soak" });
    await run("bench/src/soak/main.ts", "bench/dist/soak/main.js", nodeOptions);
  },

  faults: () => run("packages/testing/src/faults/main.ts", "packages/testing/dist/faults.js", nodeOptions),
  fuzz: () => run("packages/testing/src/fuzz/main.ts", "packages/testing/dist/fuzz.js"),

  async goldens() {
    const folder = "packages/testing/goldens/playthroughs";
    const { GOLDENS, goldenText } = await load(
      "packages/testing/src/goldens/goldens.ts",
      "packages/testing/dist/goldens.js",
    );
    // All are played before any is written, so a game that throws leaves the old files whole.
    const texts = Object.entries(GOLDENS).map(([name, scenario]) => [name, goldenText(scenario)]);
    await fs.emptyDir(folder);
    for (const [name, text] of texts) await fs.writeFile(`${folder}/${name}.txt`, text);
    console.log(`Wrote ${texts.length} playthroughs. To see what changed: git diff ${folder}`);
  },

  async schema() {
    const target = "apps/server/schema.graphql";
    const { schemaText } = await load("apps/server/src/schema/print.ts", "apps/server/dist/print-schema.js");
    await fs.writeFile(target, schemaText());
    console.log(`Wrote ${target}. To see what changed: git diff ${target}`);
  },
};

await TOOLS[tool]();
