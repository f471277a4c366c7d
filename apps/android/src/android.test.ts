import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { generateProject } from "./generate.ts";
import { readIdentity } from "./identity.ts";

const WEB = fileURLToPath(new URL("../../../dist/web", import.meta.url));

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "deckwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("generates a project for a domain that does not exist", async () => {
  const out = join(scratch(), "new");
  await generateProject(
    readIdentity({ domain: "My-Cards.invalid", name: "Crab Cards", appVersion: "2.3.4" }),
    WEB,
    out,
  );
  const read = (path) => readFileSync(join(out, path), "utf8");
  for (const line of [
    'applicationId "invalid.my_cards.twa"',
    "hostName: 'my-cards.invalid'",
    "name: 'Crab Cards'",
    "targetSdkVersion 36",
    "versionCode 2003004",
    'versionName "2.3.4"',
    "https://my-cards.invalid/manifest.webmanifest",
  ]) {
    expect(read("app/build.gradle")).toContain(line);
  }
  expect(read("app/src/main/AndroidManifest.xml")).toContain('android:autoVerify="true"');
  expect(read("app/src/main/AndroidManifest.xml")).not.toContain("uses-permission");
  expect(read("app/src/main/java/invalid/my_cards/twa/LauncherActivity.java")).toContain(
    "package invalid.my_cards.twa;",
  );
  const files = readdirSync(out, { recursive: true }).filter((path) => statSync(join(out, path)).isFile());
  expect(files.filter((path) => read(path).includes("127.0.0.1"))).toEqual([]);
  // Outside the project, where the docs make it, so that a later version's new folder finds it too.
  expect(JSON.parse(read("twa-manifest.json")).signingKey.path).toBe("../upload.keystore");
  // A PNG's width is at byte 16.
  const widthOf = (path) => readFileSync(join(out, path)).readUInt32BE(16);
  expect(["store_icon.png", "app/src/main/res/mipmap-xxxhdpi/ic_maskable.png"].map(widthOf)).toEqual([512, 328]);
});

test("leaves a folder that is not empty as it was", async () => {
  const out = scratch();
  writeFileSync(join(out, "upload.keystore"), "");
  await expect(generateProject(readIdentity({ domain: "cards.invalid" }), WEB, out)).rejects.toThrow(/not empty/);
  expect(readdirSync(out)).toEqual(["upload.keystore"]);
});

test.each([
  [{ domain: "https://cards.invalid" }, /--domain/],
  [{ domain: "cards.invalid/play" }, /--domain/],
  [{ domain: "cards.invalid:8443" }, /--domain/],
  [{ domain: "localhost" }, /--domain/],
  [{ domain: "127.0.0.1" }, /--domain/],
  [{ domain: "4cards.invalid" }, /"invalid.4cards.twa" cannot be a package id/],
  [{ package: "com.new.cards" }, /Java keyword/],
  [{ name: "Cards <3" }, /--name/],
  [{ appVersion: "1.0" }, /--app-version/],
  [{ appVersion: "0.0.0" }, /--app-version/],
])("refuses %j", (request, message) => {
  expect(() => readIdentity({ domain: "cards.invalid", ...request })).toThrow(message);
});
