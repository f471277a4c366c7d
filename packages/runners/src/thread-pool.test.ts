import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BroadcastChannel } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { ThreadPool } from "./thread-pool.ts";

function poolOf(code) {
  const folder = mkdtempSync(join(tmpdir(), "deckwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "worker.mjs");
  writeFileSync(file, code);
  // Without atomics an idle thread runs its event loop, so the test can make it fail.
  const options = { minThreads: 1, maxThreads: 1, useAtomics: false };
  const pool = new ThreadPool(pathToFileURL(file), [], options);
  onTestFinished(() => pool.close());
  return pool;
}

test("a thread that fails while idle is replaced", async () => {
  const channel = new BroadcastChannel("idle");
  onTestFinished(() => channel.close());
  const pool = poolOf(`import { threadId } from "node:worker_threads";
    const channel = new BroadcastChannel("idle");
    channel.onmessage = () => { throw new Error("idle"); };
    channel.postMessage("started");
    export default () => threadId;`);
  const [first] = await Promise.all([pool.run({}), once(channel, "message")]);
  channel.postMessage("fail");
  await once(channel, "message");
  expect(await pool.run({})).toBeGreaterThan(first);
});

test("threads that cannot start fail every task, and leave none waiting", async () => {
  const pool = poolOf('throw new Error("no start");');
  const outcomes = await Promise.allSettled([1, 2, 3].map(() => pool.run({})));
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(Array(3).fill("no start"));
});
