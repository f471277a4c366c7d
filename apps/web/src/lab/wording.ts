import { type Game, memo, wordsOfKey } from "@deckwright/engine";
import { capitalised } from "@deckwright/lab";

/** `hitSeconds` gives "hit seconds". */
export const keyInWords = (key: string): string => (key === "id" ? "ID" : wordsOfKey(key));

export const keyTitle = (key: string): string => capitalised(keyInWords(key));

const codeNames = memo((game: Game): RegExp => {
  const keys = [...Object.keys(game.settings ?? {}), ...(game.cards?.columns ?? []).map(({ key }) => key)];
  return new RegExp(`\\b(${keys.join("|")})\\b(=(?=\\w))?`, "g");
});

/** A message with the game's settings and columns in plain words: `startMana=3` gives "start mana 3". */
export function inWords(game: Game, text: string): string {
  return text.replace(codeNames(game), (_, key: string, equals?: string) => keyInWords(key) + (equals ? " " : ""));
}
