// Turns a card's text into words, so that markup, letter case, spelling and dialect change nothing.

export interface Word {
  /** In lower case, and in the one spelling that the grammar knows. A number word is its digits. */
  readonly text: string;
  readonly typed: string;
  /** Where it stands in the cleaned text. */
  readonly start: number;
  readonly end: number;
  /** What stands between a pair of quotes, which is one word whose text is `"`. */
  readonly quoted: string | undefined;
}

const NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);

const SAME: Readonly<Record<string, string>> = {
  a: "an",
  creature: "minion unit",
  creatures: "minions units",
  player: "hero",
  players: "heroes",
  friendly: "allied",
  enemy: "opposing",
  attack: "power atk",
  health: "toughness durability hp hitpoints",
  damage: "dmg",
  armour: "armor",
  neighbours: "neighbors",
  deck: "library",
  board: "battlefield field",
  "can't": "cannot cant",
  less: "fewer lower",
  more: "greater higher",
  extra: "additional bonus",
  "/": "|",
  start: "beginning",
  on: "upon",
  when: "whenever",
  it: "them him",
  its: "their his her",
  itself: "himself herself",
  this: "~ cardname",
  and: "&",
  "-": "– — − ‑ ‐",
  "•": "●",
};

const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ...NUMBERS.map((word, number) => [word, String(number)] as const),
  ...Object.entries(SAME).flatMap(([word, others]) => others.split(" ").map((other) => [other, word] as const)),
]);

/** In brackets these change what a card does, so they are no reminder. "(+2 Attack/+2 Health)" only spells a bonus out. */
const RULE_IN_BRACKETS =
  /^.\s*((or|up to|max|maximum|minimum|at least|at most|once|twice|but|except|only (on|if|when|while|during|once))\b|(?!\+\d+ attack\/\+\d+ health\s*.$)\+?\d)/i;
const MAY_NEED_CLEANING = /[^\w .,:;+/'"-]|_| {2}/;

/** The text as a player sees it, without markup or reminders. A number in brackets is a cost, and stays. */
export function cleaned(text: string): string {
  if (!MAY_NEED_CLEANING.test(text)) return text.trim();
  return text
    .normalize("NFC")
    .replace(/<br ?\/?>|\\n/gi, "\n")
    .replace(/<\/?(b|i|u|em|strong)>|\*|[$#](?=\d)/gi, "")
    .replace(/[‘’‚`´]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/\((?!\s*[\dX]+\s*\))[^()]*\)|\[(?!\d+\])[^[\]]*\]/gi, (aside) =>
      RULE_IN_BRACKETS.test(aside) ? aside : " ",
    )
    .replace(/[\s_]+/g, (gap) => (gap.includes("\n") ? "\n" : " "))
    .trim();
}

const WORD =
  /"[^"]*"|(?<![\p{L}\p{N}])'(?:[^']|'(?=\p{L}))+'|[({[]\s*(?:\d+|[xX])\s*[)}\]]|\d+|'[sS]\b|\p{L}[\p{L}\p{M}]*(?:'(?![sS]\b)\p{L}+)*|\S/gu;

/** `text` must be cleaned. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match !== null; match = WORD.exec(text)) {
    const typed = match[0];
    const mark = typed.length > 1 && typed.toLowerCase() !== "'s" ? typed[0] : " ";
    const inside = `"'({[`.includes(mark) ? typed.slice(1, -1).trim() : typed;
    const quoted = mark === '"' || mark === "'" ? inside : undefined;
    const lower = quoted !== undefined ? '"' : typed === "'" ? "'s" : inside.toLowerCase();
    words.push({ text: SPELLINGS.get(lower) ?? lower, typed, start: match.index, end: WORD.lastIndex, quoted });
  }
  return words;
}

/** Other games' words for a player, which a sheet may just as well use for a tribe or a card. */
export const asPlayer = (word: Word): Word =>
  word.text === "leader" || word.text === "nexus" ? { ...word, text: "player" } : word;

/** After a quoted ability these go on with the sentence, though the quotation ends with a full stop. */
const GOES_ON = /^(,|;|and|or|until|to|instead|this turn|for (your|the))( |$)/;

export function sentencesOf(words: readonly Word[]): Word[][] {
  const sentences: Word[][] = [[]];
  words.forEach((word, at) => {
    const isStop = word.text === "." || word.text === "!";
    if (!isStop) sentences[sentences.length - 1].push(word);
    if (!isStop && word.quoted === undefined) return;
    const endsInQuote = word.quoted?.endsWith(".") && !GOES_ON.test(`${words[at + 1]?.text} ${words[at + 2]?.text}`);
    if (isStop || endsInQuote) sentences.push([]);
  });
  return sentences.filter((sentence) => sentence.length > 0);
}

/** A sentence's words, cut at each line break. */
export function linesOf(text: string, words: readonly Word[]): Word[][] {
  const lines: Word[][] = [];
  words.forEach((word, at) => {
    if (at === 0 || text[word.start - 1] === "\n") lines.push([]);
    lines[lines.length - 1].push(word);
  });
  return lines;
}
