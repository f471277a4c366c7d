import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCli } from "@deckwright/testing/cli";
import { expect, onTestFinished, test, vi } from "vitest";

test("serves a user's game, keeps its port and database to itself, and stops cleanly", async () => {
  const folder = mkdtempSync(join(tmpdir(), "deckwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const db = join(folder, "matches.db");
  const children = [];
  vi.stubEnv("DECKWRIGHT_DB", db);
  const args = ["serve", "examples/ambush.ts", "--port", "0", "--limit", "liveMatches=1"];
  const running = runCli(args, (child) => children.push(child));
  vi.unstubAllEnvs();
  const [child] = children;
  onTestFinished(() => void child.kill("SIGKILL"));
  const [line] = await Promise.race([once(child.stdout, "data"), running.then(({ stderr }) => expect.fail(stderr))]);
  const url = new URL(/http:\S+/.exec(line)[0]);

  const body = JSON.stringify({ query: 'mutation { createMatch(input: { game: "ambush" }) { seat } }' });
  const init = { method: "POST", headers: { "content-type": "application/json" }, body };
  expect(await (await fetch(url, init)).json()).toEqual({ data: { createMatch: { seat: 0 } } });
  expect((await (await fetch(url, init)).json()).errors[0].message).toBe("The limit is 1 live matches.");
  expect((await fetch(url, { headers: { accept: "text/html" } })).headers.get("content-type")).toMatch("text/html");

  const rivals = [
    runCli(["serve", "--port", url.port, "--db", ":memory:"]),
    runCli(["serve", "--port", "0", "--db", db]),
  ];
  expect(await Promise.all(rivals)).toMatchObject([
    { status: 2, stderr: expect.stringMatching(/^error: .*the port is in use.*\n$/) },
    { status: 2, stderr: expect.stringMatching(/^error: .*another server is using it.\n$/) },
  ]);

  child.kill("SIGTERM");
  const { status, stderr } = await running;
  const logged = stderr.trim().split("\n");
  expect([status, logged.map((entry) => JSON.parse(entry).msg)]).toEqual([0, ["Ready", "Stopping", "Stopped"]]);
});
