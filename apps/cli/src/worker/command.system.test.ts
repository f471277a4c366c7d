import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { ScratchRedis } from "@deckwright/testing/redis";
import { describe, type TestContext, test } from "vitest";

const write = scratchFolder();

async function startWorker(context: TestContext, args: string[]) {
  let child!: ChildProcessWithoutNullStreams;
  const ended = runCli(["worker", "--workers", "1", ...args], (started) => (child = started));
  context.onTestFinished(() => void child.kill("SIGKILL"));
  await Promise.race([once(child.stdout, "data"), ended.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
  return { child, ended };
}

describe.concurrent("deckwright worker", () => {
  test("a worker killed in mid-chunk changes no byte, and the run can be resumed", async (context) => {
    const { url } = await ScratchRedis.during(context);
    const marker = `${write("marker", "")}.killed`;
    // The first worker to reach its hundredth move dies there.
    const code = `import { existsSync, writeFileSync } from "node:fs";
      let moves = 0;
      export default { name: "first", choose({ actions }) {
        if (++moves === 100 && !existsSync(${JSON.stringify(marker)})) {
          writeFileSync(${JSON.stringify(marker)}, "");
          process.kill(process.pid, "SIGKILL");
        }
        return actions[0];
      } };`;
    const [bot, copy, report] = [write("bot.ts", code), write("elsewhere/copy.ts", code), write("report.html", "")];
    const workers = await Promise.all([bot, copy].map((path) => startWorker(context, ["--redis", url, path])));
    const sim = ["sim", "fish", "--bots", `${bot},random`, "--games", "200", "--json"];
    const queued = runCli([...sim, "--redis", url]);
    const killed = await Promise.race(workers.map((worker) => worker.ended.then(() => worker)));
    context.expect(existsSync(marker)).toBe(true);
    const threads = await runCli([...sim, "--workers", "1"]);
    context.expect(await queued).toMatchObject({ status: 0, stdout: threads.stdout });

    const again = await runCli([...sim, `--redis=${url}`, "--report", report]);
    context.expect(again.stdout).toBe(threads.stdout);
    context.expect(again.stderr).toMatch(/Resuming.*Took all 200 matches from earlier runs/s);
    const [survivor] = workers.filter((worker) => worker !== killed);
    survivor.child.kill("SIGTERM");
    const stopped = await survivor.ended;
    context.expect(stopped).toMatchObject({ status: 0, stderr: context.expect.stringContaining("after 4 chunks") });
    context
      .expect(JSON.stringify([await queued, again, stopped, readFileSync(report, "utf8")]))
      .not.toContain("sesame");
  });

  test("meta and explain give the same bytes on the queue as on threads", async (context) => {
    const { url } = await ScratchRedis.during(context);
    await startWorker(context, ["--redis", url]);
    const rows = Array.from(
      { length: 21 },
      (_, i) => `c${i},${1 + (i % 4)},${1 + (i % 3)},2,${i === 0 ? "Juggle a fish." : ""}`,
    );
    const cards = write("cards.csv", ["name,M,A,H,text", ...rows].join("\n"));
    for (const command of [["meta"], ["explain", "--card", "c1"]]) {
      const args = [...command, "duel", "--cards", cards, "--bots", "random", "--games", "1000", "--json"];
      const [queued, threads] = await Promise.all([runCli([...args, "--redis", url]), runCli(args)]);
      context.expect(queued).toMatchObject({ status: 0, stdout: threads.stdout });
    }
  });

  test("a URL in the wrong place is not echoed", async ({ expect }) => {
    const { status, stderr } = await runCli(["sim", "--reddis=redis://:sesame@127.0.0.1:1"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("--reddis=redis://***@127.0.0.1:1")]);
  });
});
