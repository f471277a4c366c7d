import { expect, test } from "vitest";
import { keepConstants } from "./compile.mjs";

const bundle = (word, rest = "") =>
  `// node_modules/a/index.js\nvar count = 0;\n\n// packages/engine/src/a.ts\n${word} TILE = 1000;\n${rest}`;

test("only the hot modules' top-level names become constants", () => {
  const inner = "function f() {\n  var local = 1;\n  count += local;\n}\n";
  expect(keepConstants(bundle("var", inner))).toBe(bundle("const", inner));
});

test("one that is assigned to fails the build", () => {
  expect(() => keepConstants(bundle("var", "function f() { TILE++; }"))).toThrow("TILE");
});
