import { expect, test } from "vitest";
import { keepConstants } from "./compile.mjs";

const COLD = "// node_modules/a/index.js\nvar count = 0;\nfunction cold() {\n}\n\n";
const HOT = "// packages/engine/src/a.ts\n";

test("only the hot modules' top-level names become constants", () => {
  const body = "(size) {\n  var local = 1;\n  function inner() {\n  }\n  return size + local;\n}";
  expect(keepConstants(`${COLD}${HOT}var TILE = 1000;\nfunction grow${body}\n`)).toBe(
    `${COLD}const grow = grow$;\n${HOT}const TILE = 1000;\nfunction grow$${body}\n`,
  );
});

test("a function may still be called above its declaration", () => {
  const code = keepConstants(`${COLD}${HOT}var six = twice(3);\nfunction twice(n) {\n  return 2 * n;\n}\n`);
  expect(new Function(`${code}; return six;`)()).toBe(6);
});

test("one that is assigned to fails the build", () => {
  expect(() => keepConstants(`${HOT}var TILE = 1;\nfunction f() {\n  TILE++;\n}\n`)).toThrow("TILE");
});
