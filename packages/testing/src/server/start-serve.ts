import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { runCli } from "../cli.ts";

/**
 * The built command itself, on the real clock, as only it can load a user's modules. It is killed after the test. Its
 * database is in memory, unless `args` or `env` name one.
 */
export async function startServe(args: readonly string[], cwd?: string, env = {}) {
  const children = [];
  const environment = { DECKWRIGHT_DB: ":memory:", ...env };
  const running = runCli(["serve", ...args, "--port", "0"], (child) => children.push(child), environment, cwd);
  const [child] = children;
  onTestFinished(() => void child.kill("SIGKILL"));
  const failure = running.then(({ stderr }) => expect.fail(stderr));
  const [url] = /http:\S+/.exec((await Promise.race([once(child.stdout, "data"), failure]))[0]);

  /** Gives the response's body. */
  async function query(text: string, variables?: object) {
    const body = JSON.stringify({ query: text, variables });
    return (await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body })).json();
  }

  /** Gives the exit status and all that it wrote. */
  function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    return running;
  }
  return { url, query, stop };
}
