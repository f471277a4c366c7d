// Reads a card's English. A sentence is played only if the grammar takes every word of it.
import type { CardTree, Noun } from "../abilities/tree.ts";
import { type DuelCard, nounOf } from "../card.ts";
import type { TreeReading } from "../read-set.ts";
import { adviceFor } from "./advice.ts";
import { Draft } from "./draft.ts";
import { Lexicon, ownNamesOf } from "./lexicon.ts";
import { type Attempt, Place } from "./phrase.ts";
import { type Holder, type OwnKeyword, refuse, Unplayable } from "./scope.ts";
import { type Sentence, sentence } from "./sentences.ts";
import { asPlayer, cleaned, linesOf, sentencesOf, type Word, wordsOf } from "./words.ts";

/** Of quoted abilities and the designer's keywords, one within another. It also ends a keyword that names itself. */
const MAX_NESTING = 3;
const MAX_SENTENCE_WORDS = 80;
/** With keywords that stand for others, a short text could grow without bound. */
const MAX_INNER_TEXTS = 20;

const NONE: readonly never[] = [];
const NOTHING: CardTree = { keywords: [], abilities: [] };

/** Words that were not understood. The message says why, or what to write. */
class Unread extends Unplayable {
  constructor(
    readonly words: string,
    why = "",
  ) {
    super(why);
  }
}

class CardReader {
  private innerTexts = 0;
  private ownNames: string[][] | undefined;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly card: DuelCard,
    /** The sentences that the set's cards have had so far, as many cards share one. */
    private readonly known: Map<string, Sentence>,
  ) {}

  read(): TreeReading {
    const { card } = this;
    const isKeyword = card.type === "keyword";
    const noun = isKeyword ? "creature" : card.type === "secret" ? "secret" : nounOf(card);
    const text = isKeyword ? withNumber({ card, number: 1 }) : (card.text ?? "");
    const unread: Unread[] = [];
    const tree = this.treeOf(text, noun, 0, (fault) => unread.push(fault));
    // Half a card may be far stronger or weaker than none, so only its keywords are kept.
    const played = isKeyword ? NOTHING : unread.length === 0 ? tree : { ...NOTHING, keywords: tree.keywords };
    return { tree: played, unread: unread.map(({ words, message }) => ({ words, advice: message })) };
  }

  private treeOf(raw: string, noun: Noun, depth: number, report: (fault: Unread) => void): CardTree {
    const text = cleaned(raw);
    const holder: Holder = {
      noun,
      lexicon: this.lexicon,
      readInner: (inner, innerNoun) => {
        if (depth === MAX_NESTING) refuse(`Abilities and keywords may be nested ${MAX_NESTING} deep.`);
        if (++this.innerTexts > MAX_INNER_TEXTS)
          refuse(`A card may use ${MAX_INNER_TEXTS} abilities in quotes or own keywords.`);
        return this.treeOf(typeof inner === "string" ? inner : withNumber(inner), innerNoun, depth + 1, (fault) =>
          refuse(`In it, "${fault.words}" is not understood. ${fault.message}`.trim()),
        );
      },
    };
    const draft = new Draft(holder);
    const attempt = <T>(words: string, work: () => T): T | undefined => {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof Unplayable)) throw error;
        report(error instanceof Unread ? error : new Unread(words, error.message));
        return undefined;
      }
    };
    for (const words of sentencesOf(wordsOf(text))) {
      attempt(spanOf(text, words), () => {
        for (const said of this.parseLines(text, words, draft.isSpell, depth)) said(draft);
      });
    }
    return attempt(text, () => draft.tree) ?? NOTHING;
  }

  /** A line break counts as a full stop only where the words make no sense without one. */
  private parseLines(text: string, words: readonly Word[], isOnSpell: boolean, depth: number): Sentence[] {
    const whole = this.parse(text, words, isOnSpell, depth);
    if (typeof whole !== "number") return [whole];
    const lines = linesOf(text, words);
    const parts = lines.length > 1 ? lines.map((line) => this.parse(text, line, isOnSpell, depth)) : [whole];
    if (parts.every((part) => typeof part !== "number")) return parts;
    if (words.length > MAX_SENTENCE_WORDS) refuse(`A sentence may have ${MAX_SENTENCE_WORDS} words.`);
    const stuck = startOfWord(words, whole < words.length ? whole : 0);
    throw new Unread(spanOf(text, words.slice(stuck)), depth === 0 ? adviceFor(words, stuck, isOnSpell) : "");
  }

  /** Gives the index of the word at which it got stuck, if it did. */
  private parse(text: string, words: readonly Word[], isOnSpell: boolean, depth: number): Sentence | number {
    if (words.length > MAX_SENTENCE_WORDS) return 0;
    this.ownNames ??= ownNamesOf(this.card);
    // In a quoted ability the card's name is the giver's, and not the holder's.
    const names = depth === 0 ? this.ownNames : [];
    const hasOwnName = names.some((name) => words.some((_, at) => startsAt(name, words, at)));
    const key = hasOwnName ? null : `${isOnSpell} ${text.slice(words[0].start, words[words.length - 1].end)}`;
    const known = key === null ? undefined : this.known.get(key);
    if (known !== undefined) return known;
    const attempt: Attempt = { isOnSpell, furthest: 0 };
    let place = new Place(attempt, words.length, undefined, undefined, NONE, NONE);
    for (let at = words.length - 1; at >= 0; at--) {
      const fitting = hasOwnName ? names.filter((name) => startsAt(name, words, at)) : NONE;
      const own = fitting.length === 0 ? NONE : fitting.map(({ length }) => length);
      const terms = this.lexicon.termsAt(words, at);
      const isName = terms.length + own.length > 0;
      place = new Place(attempt, at, isName ? words[at] : asPlayer(words[at]), place, terms, own);
    }
    const [longest] = sentence.parse(place);
    if (longest?.end.index !== words.length) return Math.max(longest?.end.index ?? 0, attempt.furthest);
    if (key !== null) this.known.set(key, longest.result);
    return longest.result;
  }
}

const startsAt = (name: readonly string[], words: readonly Word[], at: number): boolean =>
  words[at].text === name[0] && name.every((text, i) => words[at + i]?.text === text);

/** So that no mark begins in the middle of "+1/+1" or "creature's". */
function startOfWord(words: readonly Word[], at: number): number {
  const isJoined = at > 0 && words[at - 1].end === words[at].start && /^[\d+/'-]/.test(words[at].text);
  return isJoined ? startOfWord(words, at - 1) : at;
}

const spanOf = (text: string, words: readonly Word[]): string =>
  text.slice(words[0].start, words[words.length - 1].end).replaceAll("\n", " ");

function withNumber({ card, number }: OwnKeyword): string {
  const text = card.text ?? refuse(`The keyword "${card.name}" has no text.`);
  return number === null ? text : text.replace(/\bX\b/g, String(number));
}

/** `cards` give the tribes, names and keywords that a text may use. */
export function textReader(cards: readonly DuelCard[]): (card: DuelCard) => TreeReading {
  const [lexicon, known] = [new Lexicon(cards), new Map<string, Sentence>()];
  return (card) => new CardReader(lexicon, card, known).read();
}
