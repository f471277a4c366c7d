// The engine words its messages for the command line. This rewords them for someone who has only the page.
import { type Game, wordsOfKey } from "@deckwright/engine";

const SPELLED_OUT: Readonly<Record<string, string>> = { max: "maximum", ms: "milliseconds", start: "starting" };

/** `maxElixir` gives "Maximum elixir". */
export function settingTitle(key: string): string {
  const words = wordsOfKey(key).replace(/\b(max|ms|start)\b/g, (word) => SPELLED_OUT[word]);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Drops each sentence that names a flag, and calls the game's settings what their fields are called. */
export function plainWords(message: string, game?: Pick<Game, "settings">): string {
  const settings = game?.settings ?? {};
  const withoutFlags = message.replace(/(?<=[.?!]) [A-Z][^.?!\n]* --[a-z][^\n]*?([.?!](?= |$)|$)/gm, "");
  // What stands in quotes is the user's own. A plain word such as "health" is a setting only where it is called one.
  return withoutFlags.replace(/"[^"\n]*"|(?<=setting )\w+|\b[a-z]+[A-Z]\w*=?|\b[a-z]+=/g, (found: string): string => {
    const key = found.replace("=", "");
    if (!Object.hasOwn(settings, key)) return found;
    return `“${settingTitle(key)}”${found === key ? "" : " at "}`;
  });
}
