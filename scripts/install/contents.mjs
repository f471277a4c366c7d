import assert from "node:assert/strict";
import { join, posix } from "node:path";
import { fs, glob } from "zx";

const matchesOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** What an installed package holds. `places` are parts of paths on the machine that built it. */
export async function checkContents(folder, places) {
  const names = await glob("**", { cwd: folder, dot: true, ignore: ["node_modules"] });
  const files = new Map(names.map((name) => [name, fs.readFileSync(join(folder, name), "latin1")]));

  const isWanted = (name) => /^(dist\/|package\.json$|README\.md$|LICENSE$)/.test(name);
  const strays = names.filter((name) => !isWanted(name) || /\.test\.|\/testing\/|\.(tmp|map)$/.test(name));
  assert.deepEqual(strays, [], "The package holds files that users do not need.");

  const telling = names.filter((name) => places.some((place) => files.get(name).includes(place)));
  assert.deepEqual(telling, [], "The package names a path of the machine that built it.");

  // The set grows as it is walked.
  const reached = new Set(names.filter((name) => /^dist\/[^/]+\.js$/.test(name)));
  for (const name of reached) {
    for (const path of matchesOf(files.get(name), /(?:from |import\(?) ?"(\.\/[^"]+-[A-Z0-9]{8}\.js)"/g)) {
      reached.add(posix.join(posix.dirname(name), path));
    }
  }
  const stale = names.filter((name) => name.startsWith("dist/chunks/") && !reached.has(name));
  assert.deepEqual(stale, [], "The package holds chunks that nothing imports.");

  // esbuild names each file that it bundles in a comment.
  const code = [...reached].map((name) => files.get(name)).join("\n");
  const bundled = new Set(matchesOf(code, /^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm));
  assert.ok(bundled.has("graphql"), "The bundled packages could not be told.");
  const licenses = files.get("dist/THIRD-PARTY-LICENSES.txt");
  const unlicensed = [...bundled, "react", "graphiql"].filter((name) => !licenses.includes(`\n== ${name}@`));
  assert.deepEqual(unlicensed, [], "The package bundles code without its licence.");
}
