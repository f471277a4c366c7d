// Writes the declarations of the package's entry points, and of all that they reach, into dist/types/.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import ts from "typescript";

const OUT = "dist/types";
const SPECIFIER = /(?<=from "|import\("|import ")[^"]+(?=")/g;

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(exports).map(({ types }) => posix.relative(OUT, types).replace(/\.d\.ts$/, ".ts"));
const packages = new Map(
  readdirSync("packages").map((name) => [`@deckwright/${name}`, `packages/${name}/src/index.ts`]),
);

const config = ts.parseJsonConfigFileContent(ts.readConfigFile("tsconfig.json", ts.sys.readFile).config, ts.sys, ".");
const program = ts.createProgram([...entries, ...config.fileNames.filter((file) => file.endsWith(".d.ts"))], {
  ...config.options,
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  // What is reached through node_modules counts as another's library, and is not emitted.
  paths: Object.fromEntries([...packages].map(([name, file]) => [name, [resolve(file)]])),
});

function declarationOf(source) {
  let declaration;
  const keep = (_, text) => {
    declaration = text;
  };
  const { diagnostics } = program.emit(program.getSourceFile(source), keep, undefined, true);
  if (declaration !== undefined && diagnostics.length === 0) return declaration;
  throw new Error(`${source}: ${diagnostics.map((each) => ts.flattenDiagnosticMessageText(each.messageText, "\n"))}`);
}

rmSync(OUT, { recursive: true, force: true });
// The set grows as it is walked.
const sources = new Set(entries);
for (const source of sources) {
  const folder = posix.dirname(source);
  const declaration = declarationOf(source).replace(SPECIFIER, (specifier) => {
    const target = specifier.startsWith(".") ? posix.join(folder, specifier) : packages.get(specifier);
    if (target === undefined) throw new Error(`The public types of ${source} need ${specifier}, which users lack.`);
    sources.add(target);
    return `./${posix.relative(folder, target).replace(/\.ts$/, ".js")}`;
  });
  mkdirSync(posix.join(OUT, folder), { recursive: true });
  writeFileSync(posix.join(OUT, source.replace(/\.ts$/, ".d.ts")), declaration);
}
