import type { PlotOptions } from "@observablehq/plot";
import { parseHTML } from "linkedom/worker";

/** Something for Plot to draw in, where there is no page. */
export function createDocument(): PlotOptions["document"] {
  return parseHTML("<!doctype html><html></html>").document;
}
