// Turns a card's text into words, so that markup, letter case, spelling and dialect change nothing.

export interface Word {
  /** In lower case, and in the one spelling that the grammar knows. A number word is its digits. */
  readonly text: string;
  /** Where it stands in the cleaned text. */
  readonly start: number;
  readonly end: number;
  /** What stands between a pair of quotes, which is one word whose text is `"`. */
  readonly quoted?: string;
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
  health: "toughness durability hp",
  damage: "dmg",
  armour: "armor",
  neighbours: "neighbors",
  deck: "library",
  board: "battlefield",
  "can't": "cannot",
  less: "fewer lower",
  more: "greater higher",
  start: "beginning",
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

/** The text as a player sees it, without markup or reminders. A number in brackets is a cost, and stays. */
export function cleaned(text: string): string {
  return text
    .normalize("NFC")
    .replace(/<br ?\/?>|\\n|_/gi, " ")
    .replace(/<\/?(b|i|u|em|strong)>|\*|[$#](?=\d)/gi, "")
    .replace(/[‘’‚`´]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/\((?!\s*[\dX]+\s*\))[^()]*\)|\[(?!\d+\])[^[\]]*\]/gi, " ")
    .replace(/\s+/g, " ")
    .trim();
}

const WORD =
  /"([^"]*)"|(?<![\p{L}\p{N}])'((?:[^']|'(?=\p{L}))+)'|[({[]\s*(\d+|x)\s*[)}\]]|(\d+)|'s\b|(?<=s)'|\p{L}[\p{L}\p{M}]*(?:'(?!s\b)\p{L}+)*|\S/giu;

/** `text` must be cleaned. */
export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: whole, 1: doubled, 2: single, 3: cost, index: start }): Word => {
    const [quoted, end] = [doubled ?? single, start + whole.length];
    if (quoted !== undefined) return { text: '"', start, end, quoted: quoted.trim() };
    const lower = whole === "'" ? "'s" : (cost ?? whole).toLowerCase();
    return { text: SPELLINGS.get(lower) ?? lower, start, end };
  });
}

/** After a quoted ability these go on with the sentence, though the quotation ends with a full stop. */
const GOES_ON = /^(,|;|and|or|until|to|for|instead|this turn)( |$)/;

export function sentencesOf(words: readonly Word[]): Word[][] {
  const sentences: Word[][] = [[]];
  words.forEach((word, at) => {
    const isStop = word.text === "." || word.text === "!";
    if (!isStop) sentences[sentences.length - 1].push(word);
    const endsInQuote = word.quoted?.endsWith(".") && !GOES_ON.test(`${words[at + 1]?.text} ${words[at + 2]?.text}`);
    if (isStop || endsInQuote) sentences.push([]);
  });
  return sentences.filter((sentence) => sentence.length > 0);
}
