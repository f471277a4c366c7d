import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { TerminalScreen } from "./screen.ts";

function open() {
  const input = new PassThrough();
  input.setRawMode = (isRaw) => Object.assign(input, { isRaw });
  const output = new PassThrough({ encoding: "utf8" });
  const interrupt = vi.fn();
  return { input, output, interrupt, screen: new TerminalScreen(input, output, interrupt) };
}

test("names the keys, and turns Ctrl-C into an interrupt", () => {
  const { input, interrupt, screen } = open();
  const keys = [];
  screen.onKey((key) => keys.push(key));
  input.emit("data", Buffer.from("1W+ \r\x1b[A\x03"));
  screen.close();
  expect(keys).toEqual(["1", "w", "+", "space", "return", "up"]);
  expect(interrupt).toHaveBeenCalledOnce();
});

test("writes only the lines that changed, and all of them after a resize", () => {
  const { output, screen } = open();
  screen.draw(["one", "two"]);
  output.read();
  screen.draw(["one", "three"]);
  expect(output.read()).toBe("\x1b[2;1H\x1b[2Kthree");
  output.emit("resize");
  screen.draw(["one", "three"]);
  expect(output.read()).toMatch(/one.*three/);
  screen.close();
});

test("gives the terminal back, also when the process exits under it", () => {
  const { input, output, screen } = open();
  expect(input.isRaw).toBe(true);
  expect(process.listeners("exit")).toContain(screen.close);
  screen.close();
  expect(input.isRaw).toBe(false);
  expect(output.read()).toContain("\x1b[?7h\x1b[?25h\x1b[?1049l");
  expect(process.listeners("exit")).not.toContain(screen.close);
});
