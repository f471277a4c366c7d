// Reads a card's English. A sentence is played only if the grammar takes every word of it.
import type { CardTree, Noun } from "../abilities/tree.ts";
import { type DuelCard, nounOf } from "../card.ts";
import type { TreeReading } from "../read-set.ts";
import { Draft } from "./draft.ts";
import { nearestExample } from "./examples.ts";
import { Lexicon, ownNamesOf } from "./lexicon.ts";
import { type Place, placesOf } from "./phrase.ts";
import { type Holder, type OwnKeyword, refuse, Unplayable } from "./scope.ts";
import { type Sentence, sentence } from "./sentences.ts";
import { cleaned, sentencesOf, type Word, wordsOf } from "./words.ts";

/** Of quoted abilities and the designer's keywords, one within another. It also ends a keyword that names itself. */
export const MAX_NESTING = 3;
export const MAX_SENTENCE_WORDS = 80;
/** With keywords that stand for others, a short text could grow without bound. */
const MAX_INNER_TEXTS = 20;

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

  constructor(
    private readonly lexicon: Lexicon,
    private readonly card: DuelCard,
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
      attempt(spanOf(text, words), () => this.parse(text, words, draft.isSpell, depth)(draft));
    }
    return attempt(text, () => draft.tree) ?? NOTHING;
  }

  /** In a quoted ability the card's name is the giver's, and not the holder's. */
  private parse(text: string, words: readonly Word[], isOnSpell: boolean, depth: number): Sentence {
    if (words.length > MAX_SENTENCE_WORDS) refuse(`A sentence may have ${MAX_SENTENCE_WORDS} words.`);
    const names = depth === 0 ? ownNamesOf(this.card) : [];
    const first = placesOf(text, words, (at) => ({
      terms: this.lexicon.termsAt(words, at),
      ownNames: names
        .filter((name) => name.every((word, i) => words[at + i]?.text === word))
        .map(({ length }) => length),
      isOnSpell,
    }));
    const output = sentence.parse(first);
    const [longest] = output.successful ? output.candidates : [];
    const reached = (longest?.nextToken as Place | undefined)?.pos.index ?? 0;
    if (reached === words.length) return longest.result;
    const stuck = Math.max(reached, output.error?.pos?.index ?? 0);
    const nearest = depth === 0 ? nearestExample(spanOf(text, words)) : null;
    const advice = nearest === null ? "" : `The nearest wording that is understood: ${nearest}`;
    throw new Unread(spanOf(text, stuck < words.length ? words.slice(stuck) : words), advice);
  }
}

const spanOf = (text: string, words: readonly Word[]): string =>
  text.slice(words[0].start, words[words.length - 1].end);

function withNumber({ card, number }: OwnKeyword): string {
  const text = card.text ?? refuse(`The keyword "${card.name}" has no text.`);
  return number === null ? text : text.replace(/\bX\b/g, String(number));
}

/** `cards` give the tribes, names and keywords that a text may use. */
export function textReader(cards: readonly DuelCard[]): (card: DuelCard) => TreeReading {
  const lexicon = new Lexicon(cards);
  return (card) => new CardReader(lexicon, card).read();
}
