// A column that the game does not read may hold a rule, unless its header plainly says that it holds something else.
import { toFlag } from "@deckwright/engine";
import { textOf } from "../formats/book.ts";
import type { Table } from "../table/find-table.ts";
import { flagOf, isOff, saysSomething } from "../table/read-values.ts";
import { plain, wordsOf } from "../table/spelling.ts";

const anyOf = (words: string): RegExp => new RegExp(`^(${words.trim().split(/\s+/).join("|")})s?$`);

/** How a card looks or sounds. Whatever follows such a word is about that: "Art direction". */
const DECOR = anyOf(`flavou?r(text)? lore story quote art artwork artist illustration illustrator image img picture pic
  photo portrait thumbnail icon sprite frame border background watermark font layout template sfx vfx audio animation
  saveur ambiance bild kunstler illustrateur imagen`);
/** These mean no rule by themselves, but may with another word: "Set" against "Set bonus". */
const LABEL =
  anyOf(`name title id uid uuid guid key slug code index idx number no nr num row unnamed sort order collector
  collectible collectable set expansion edition series collection pack booster release released version revision rev
  rarity rarete seltenheit rareza faction fraktion class classe klasse clase colou?r farbe couleur tribe tribal race
  subtype supertype type kind family species category group archetype role theme tier arena unlock deck foil print
  painted painter illustrated drawnby designed written writer owner contributor language locale
  printed author designer creator credit copyright licen[cs]e source url link file filename path asset sound alt status
  done todo tested playtested approved date created updated modified changed edited dps rating budget efficiency
  defaulted reading verdict partial winrate playrate gamestosettle winrate(indeck|whendrawn|whenplayed) totalstat stattotal`);
const REMARK = anyOf("note comment remark feedback changelog idea notiz(en)? kommentare? bemerkung(en)? nota remarque");
/** These add nothing to the words beside them. */
const FILLER = anyOf(`card creature unit minion the of on for by at in and is has last main sub primary secondary short
  full meta metadata info design dev balance playtest internal my text hex symbol qty quantity copie`);
const RULE_WORD = anyOf("rule abilit(y|ie) effect keyword bonus");

/** What a remark says when it is about what a card does. */
const PLAY_WORDS =
  /[+−]\d|\b(when(ever)?|each|every|until|instead|can(no|['’])t|immune|turns?|damage|attack(s|ed|ing)|block(s|ed)?|deals?|draws?|gains?|gives?|heals?|summons?|spawns?|discards?|destroy(s|ed)?|kills?|dies|death|explodes?|enem(y|ies)|opponents?|friendly|all(y|ies)|fl(ies|ying)|stuns?|shields?|sacrifices?|enters|(los(e|es|t)|pays?|takes?|restores?) \d+|\d+ life|(once|if) played)\b/i;
/** Under these a "no" or a 0 is the rule, and not the lack of one. */
const ZERO_MATTERS = /^(can|may|able|allowed|multiplier|factor|limit|uses)$/;
/** A "no" among this many times as many ticks is the exception that the column was made for. */
const TICKS_TO_A_NO = 4;

function isMadeOf(header: string, kinds: readonly RegExp[]): boolean {
  const isOfKind = (word: string): boolean => kinds.some((kind) => kind.test(word));
  const words = wordsOf(header);
  return (
    isOfKind(words.join("")) || (words.some(isOfKind) && words.every((word) => isOfKind(word) || FILLER.test(word)))
  );
}

export function isDecor(header: string): boolean {
  const words = wordsOf(header);
  if (!words.some((word) => DECOR.test(word)) || words.some((word) => RULE_WORD.test(word))) return false;
  return DECOR.test(words[0]) || isMadeOf(header, [DECOR, LABEL, REMARK]);
}

const isNumber = (text: string): boolean => /^[-+]?[\d.,]+(e-?\d+)?$/.test(text);

/** The positions of what a run or `check` has added to a sheet, and that would otherwise look like a card's rules. */
export function resultColumns({ headers, rows }: Table): number[] {
  const positions = ["effect", "low", "high"].map((header) => headers.lastIndexOf(header));
  const isNumeric = (position: number): boolean =>
    rows.every(({ cells }) => textOf(cells[position]) === "" || isNumber(textOf(cells[position])));
  const checked = ["reading", "unread"].map((header) => headers.lastIndexOf(header));
  if (headers.includes("defaulted") && !checked.includes(-1)) return checked;
  return headers.includes("verdict") && positions.every((i) => i >= 0 && isNumeric(i)) ? positions : [];
}

/** Makes the test of whether a cell of the column may be a rule. `texts` are the column's cells. */
export function ruleTest(header: string, texts: readonly string[]): (text: string) => boolean {
  const words = wordsOf(header);
  const filled = texts.filter(Boolean);
  const flags = filled.map((text) => toFlag(flagOf(text)));
  // "Active" may name an ability, or only say that the card is in use.
  const isSwitch = plain(header) === "active" && !flags.includes(undefined);
  const isNumbering =
    header === "#" ||
    header === "№" ||
    (header === "" && filled.length > 1 && filled.every((text, i) => Number(text) === Number(filled[0]) + i));
  // Some games count lore.
  const isScore = plain(header) === "lore" && filled.every(isNumber);
  const isTranslation = words.length === 2 && words[0] === "name" && words[1].length <= 3;
  if (isSwitch || isNumbering || isTranslation || (isDecor(header) && !isScore) || isMadeOf(header, [LABEL])) {
    return () => false;
  }
  if (isMadeOf(header, [LABEL, REMARK])) return (text) => PLAY_WORDS.test(text);
  const count = (flag: boolean): number => flags.filter((each) => each === flag).length;
  const zeroMatters =
    words.some((word) => ZERO_MATTERS.test(word)) || (count(true) >= TICKS_TO_A_NO * count(false) && count(false) > 0);
  return (text) => (isOff(text) ? zeroMatters : saysSomething(text));
}
