import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, type TestContext, test } from "vitest";
import { type Program, programOrSkip } from "./find-program.ts";

/** A page in a fresh profile, closed after the test. */
type OpenPage = (options?: BrowserContextOptions) => Promise<Page>;
type BrowserTest = (name: string, body: (openPage: OpenPage) => Promise<void>) => void;

export const CHROMIUM: Program = { names: ["chromium", "chromium-browser"], variable: "CHROMIUM_PATH" };
/** Only a guard against hangs, and shorter than a test's, so that a failure names what it waited for. */
const WAIT_MS = 60_000;
/** A browser test is many waits, and a loaded machine stretches them all. */
const TEST_MS = 600_000;

async function launch(executablePath: string): Promise<Browser> {
  // Loading it takes a while, which a run without a browser is spared.
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath });
}

/** Call once in a file. It gives a `test` whose tests share one browser, or are skipped if there is none. */
export function browserTests(): BrowserTest {
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());

  return (name, body): void =>
    test(name, { timeout: TEST_MS }, async ({ task, skip, onTestFinished }: TestContext): Promise<void> => {
      const path = programOrSkip(CHROMIUM, { task, skip });
      browser ??= launch(path);
      const launched = await browser;
      await body(async (options): Promise<Page> => {
        const context = await launched.newContext(options);
        onTestFinished(() => context.close());
        context.setDefaultTimeout(WAIT_MS);
        return context.newPage();
      });
    });
}
