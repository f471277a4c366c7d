import picocolors from "picocolors";
import { wantsColour } from "../terminal.ts";

export type Colours = ReturnType<typeof picocolors.createColors>;
export type Paint = (text: string) => string;

export function outputColours(): Colours {
  return picocolors.createColors(wantsColour(process.stdout));
}
