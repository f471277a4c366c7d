import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchDatabase } from "@deckwright/testing/server/open-rooms";
import { startTestServer } from "@deckwright/testing/server/start-server";
import { expect, test } from "vitest";

const PRINT = `${"0A:".repeat(31)}FF`;
const LINKS = "/.well-known/assetlinks.json";
const get = ({ url }, path, headers = {}) => fetch(new URL(path, url), { headers });

test("compresses the app, and lets only files named by their hash be kept", async () => {
  const dist = dirname(scratchDatabase());
  const text = "deal(); ".repeat(1000);
  mkdirSync(join(dist, "web/assets"), { recursive: true });
  for (const name of ["index.html", "sw.js", "assets/app-1a2b.js"]) writeFileSync(join(dist, "web", name), text);
  const server = await startTestServer({ dist: pathToFileURL(`${dist}/`) });
  for (const [path, encoding, caching] of [
    ["/", "gzip", "no-cache"],
    ["/sw.js", "br", "no-cache"],
    ["/assets/app-1a2b.js", "br", "public, max-age=31536000, immutable"],
  ]) {
    const response = await get(server, path, { "accept-encoding": encoding });
    expect([response.headers.get("etag"), response.headers.get("last-modified")]).toEqual([null, null]);
    const headers = ["content-encoding", "cache-control"].map((name) => response.headers.get(name));
    expect([...headers, await response.text()]).toEqual([encoding, caching, text]);
  }
  const gone = await get(server, "/assets/app-old.js");
  expect([gone.status, gone.headers.get("cache-control")]).toEqual([404, null]);
});

test("vouches for an Android app only when one is named", async () => {
  expect((await get(await startTestServer(), LINKS)).status).toBe(404);
  const androidFingerprints = [PRINT, "bc".repeat(32)];
  const response = await get(
    await startTestServer({ androidPackage: "com.example.cards", androidFingerprints }),
    LINKS,
  );
  expect(response.headers.get("content-type")).toMatch(/^application\/json/);
  expect(await response.json()).toEqual([
    {
      relation: ["delegate_permission/common.handle_all_urls"],
      target: {
        namespace: "android_app",
        package_name: "com.example.cards",
        sha256_cert_fingerprints: [PRINT, `${"BC:".repeat(31)}BC`],
      },
    },
  ]);
});

test.each([
  [{ androidPackage: "com.example.cards" }, /Give both/],
  [{ androidFingerprints: [PRINT] }, /Give both/],
  [{ androidPackage: "cards", androidFingerprints: [PRINT] }, /--android-package takes/],
  [{ androidPackage: "a.b", androidFingerprints: [PRINT.slice(36)] }, /SHA-256/],
  [{ contact: "x".repeat(301) }, /at most 300/],
])("refuses bad settings (%#)", async (options, message) => {
  await expect(startTestServer(options)).rejects.toThrow(message);
});

test("the privacy page gives this server's periods, and its contact as text", async () => {
  const server = await startTestServer({ contact: "Desk <desk@example.com>", limits: { keepDays: 30 } });
  const response = await get(server, "/privacy.html");
  const page = await response.text();
  expect(page).toContain("deleted 30 days after it finishes");
  expect(page).toContain("Contact: Desk &#60;desk@example.com&#62;");
  expect(response.headers.get("set-cookie")).toBeNull();
});
