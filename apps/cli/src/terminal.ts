import { printable } from "@deckwright/engine";

/** A URL that was given in the wrong place comes back in an error, as a path or an unknown flag, perhaps cut short. */
function withoutPasswords(message: string): string {
  return message.replace(/(rediss?:\/+)(?:.*@|[^\s"]*…)/gi, "$1***@");
}

/** Writes a notice to standard error. It may hold users' text, so only its line breaks reach the terminal as controls. */
export function tell(message: string): void {
  process.stderr.write(`${withoutPasswords(message).split("\n").map(printable).join("\n")}\n`);
}

export function note(notice: string): void {
  tell(`note: ${notice}`);
}

export function wantsColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
