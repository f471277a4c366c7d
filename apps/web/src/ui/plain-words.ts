// The engine words its messages for the command line. This rewords them for someone who has only the page.
import { type Game, memo, wordsOfKey } from "@deckwright/engine";

const SPELLED_OUT: Readonly<Record<string, string>> = {
  id: "ID",
  max: "maximum",
  ms: "milliseconds",
  start: "starting",
};

/** A setting or a column: `maxElixir` gives "maximum elixir". */
export const keyInWords = (key: string): string =>
  wordsOfKey(key).replace(/\b(id|max|ms|start)\b/g, (word) => SPELLED_OUT[word]);

export const keyTitle = (key: string): string => keyInWords(key).replace(/^./, (first) => first.toUpperCase());

const codeNames = memo((game: Game): RegExp => {
  const keys = [...Object.keys(game.settings ?? {}), ...(game.cards?.columns ?? []).map(({ key }) => key)];
  return new RegExp(`\\b(${keys.join("|")})\\b(=(?=\\w))?`, "g");
});

/** Running text with the game's settings and columns in words: `startMana=3` gives "starting mana 3". */
export function inWords(game: Game, text: string): string {
  return text.replace(codeNames(game), (_, key: string, equals?: string) => keyInWords(key) + (equals ? " " : ""));
}

/** Drops each sentence that names a flag, and calls the game's settings what their fields are called. */
export function plainWords(message: string, game?: Pick<Game, "settings">): string {
  const settings = game?.settings ?? {};
  const withoutFlags = message.replace(/(?<=[.?!]) [A-Z][^.?!\n]* --[a-z][^\n]*?([.?!](?= |$)|$)/gm, "");
  // What stands in quotes is the user's own. A plain word such as "health" is a setting only where it is called one.
  return withoutFlags.replace(/"[^"\n]*"|(?<=setting )\w+|\b[a-z]+[A-Z]\w*=?|\b[a-z]+=/g, (found: string): string => {
    const key = found.replace("=", "");
    if (!Object.hasOwn(settings, key)) return found;
    return `“${keyTitle(key)}”${found === key ? "" : " at "}`;
  });
}
