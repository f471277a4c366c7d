import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { runCli } from "../cli.ts";

/** The built command itself, on the real clock, as only it can load a user's modules. It is killed after the test. */
export async function startServe(args: readonly string[], cwd?: string) {
  const children = [];
  const running = runCli(
    ["serve", ...args, "--port", "0", "--db", ":memory:"],
    (child) => children.push(child),
    {},
    cwd,
  );
  onTestFinished(() => void children[0].kill("SIGKILL"));
  const failure = running.then(({ stderr }) => expect.fail(stderr));
  const [url] = /http:\S+/.exec((await Promise.race([once(children[0].stdout, "data"), failure]))[0]);

  /** Gives the response's body. */
  async function query(text: string) {
    const init = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ query: text }),
    };
    return (await fetch(url, init)).json();
  }
  return { url, query };
}
