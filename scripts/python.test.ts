import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { findProgram } from "@deckwright/testing/find-program";
import { expect, test } from "vitest";

const python = findProgram({ names: ["python3"], variable: "DECKWRIGHT_PYTHON" }, process.env);
const isReady = python !== null && spawnSync(python, ["-c", "import gymnasium, pytest"]).status === 0;

test("the Python package passes its own tests", async ({ skip }) => {
  if (!isReady && process.env.DECKWRIGHT_REQUIRE_TOOLS !== "1") {
    const why =
      "Skipped the tests in python/: install gymnasium and pytest, or name their Python in DECKWRIGHT_PYTHON.";
    console.warn(why);
    skip(why);
  }
  // NumPy's own threads would only take turns with the other tests'.
  const env = { ...process.env, OPENBLAS_NUM_THREADS: "1" };
  const run = await promisify(execFile)(python, ["-m", "pytest", "-q"], { cwd: "python", env }).catch(
    (failure) => failure,
  );
  expect(run.stdout).toMatch(/^\d+ passed in /m);
});
