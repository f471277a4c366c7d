import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, type TestContext, test } from "vitest";
import { findChromium } from "./find-chromium.ts";

/** A page in a fresh profile, closed after the test. */
type OpenPage = (options?: BrowserContextOptions) => Promise<Page>;
type BrowserTest = (name: string, body: (openPage: OpenPage) => Promise<void>) => void;

const NO_BROWSER = "Chromium was not found. Put chromium on PATH, or set CHROMIUM_PATH.";
/** Only a guard against hangs, and shorter than a test's, so that a failure names what it waited for. */
const WAIT_MS = 60_000;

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
    test(name, async ({ skip, onTestFinished }: TestContext): Promise<void> => {
      const path = findChromium(process.env);
      if (path === null) {
        // The default reporter shows neither a skip's reason nor a skipped test's console.
        process.stderr.write(`Skipped "${name}": ${NO_BROWSER}\n`);
        return skip(NO_BROWSER);
      }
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
