import picocolors from "picocolors";
import stringWidth from "string-width";

export const plainPage = (width = 100) => ({ colours: picocolors.createColors(false), width });

export const widthOf = (text: string) => Math.max(...text.split("\n").map((line) => stringWidth(line)));

/** Without the line breaks of wrapping. */
export const unwrapped = (text: string) => text.replace(/\s+/g, " ");
