import { lookUp } from "../core/cells.ts";
import { InputError, isInputError } from "../core/input.ts";
import { quote, suggest } from "../core/wording.ts";
import { Aim, type Choice, type Effect, type Moment, NO_CHOICE, type Script, type Scripts, Verb } from "./effect.ts";
import { ALL_KEYWORDS, bitsOf, KEYWORD_SPELLINGS, KEYWORDS, type Keyword } from "./keywords.ts";
import { MAX_BOARD } from "./settings.ts";

export const MAX_EFFECTS_PER_CARD = 12;
export const MAX_AMOUNT = 10_000;
const MAX_DRAW = 100;

const AIMS = Object.keys(Aim) as (keyof typeof Aim)[];
const PLAYER_AIMS: readonly Aim[] = [Aim.me, Aim.opponent, Aim.any];
const FORMS: Readonly<Record<keyof typeof Verb, string>> = {
  damage: "damage 2 any",
  heal: "heal 2 me",
  buff: "buff +1/+1 friend",
  grant: "grant ward friend",
  remove: "remove guard enemy",
  destroy: "destroy enemy",
  draw: "draw 1",
  summon: "summon 2 ID",
};

/** How cards usually word each effect. It is only ever used for advice. */
const EVERYDAY_WORDS: readonly (readonly [RegExp, keyof typeof Verb])[] = [
  [/^(gives?|gains?|gets?|adds?)\b.*[+-]\d/, "buff"],
  [/^(heals|restores?|cures?)\b|^gains? \d+ (life|health|hp)\b/, "heal"],
  [/^(deals?|hits?|hurts?|inflicts?|dmg)\b|^(do |does )?\d+ (damage|dmg)\b/, "damage"],
  [/^(gives?|gains?) \D*$/, "grant"],
  [/^(silences?|loses?) \D*$/, "remove"],
  [/^(kills?|slays?)\b/, "destroy"],
  [/^(spawns?|creates?)\b/, "summon"],
];

function verbAdvice(text: string, first: string, verbs: readonly string[]): string {
  const meant = EVERYDAY_WORDS.find(([words]) => words.test(text.toLowerCase()))?.[1];
  if (meant === undefined) return suggest(first, verbs);
  const amount = meant === "damage" || meant === "heal" ? /\b\d{1,5}\b/.exec(text)?.[0] : undefined;
  return `Start with "${meant}", as in "${FORMS[meant].replace("2", amount ?? "2")}".`;
}

function refuse(message: string): never {
  throw new InputError(message);
}

function readAmount(word: string | undefined, max: number, form: string): number {
  if (word === undefined || !/^\d+$/.test(word)) refuse(`It needs a whole number, as in "${form}".`);
  return Number(word) <= max ? Number(word) : refuse(`${quote(word)} is too large: the limit is ${max}.`);
}

function readAim(words: readonly string[], form: string, hitsPlayers: boolean): Aim {
  if (words.length === 0) refuse(`It needs a target, as in "${form}".`);
  const name = AIMS.find((known) => known === words.join(" ").toLowerCase());
  if (name === undefined) refuse(`${quote(words.join(" "))} is not a target. ${suggest(words.join(" "), AIMS)}`);
  if (!hitsPlayers && PLAYER_AIMS.includes(Aim[name])) {
    refuse(`This works on creatures only, and "${name}" can be a player. Use friend or enemy.`);
  }
  return Aim[name];
}

/** The keyword's bit, and the words after it. A spelling may take two words. */
function readKeyword(words: readonly string[], form: string): [number, string[]] {
  if (words.length === 0) refuse(`It needs a keyword, as in "${form}".`);
  for (const length of [2, 1]) {
    const keyword = lookUp(KEYWORD_SPELLINGS, words.slice(0, length).join(" ")) as Keyword | undefined;
    if (keyword !== undefined) return [bitsOf([keyword]), words.slice(length)];
  }
  return refuse(`${quote(words[0])} is not a keyword. ${suggest(words[0], KEYWORDS)}`);
}

function readEffect(text: string): Effect {
  const [first, ...words] = text.replace(/\s*\/\s*/, "/").split(/\s+/);
  const verbs = Object.keys(Verb) as (keyof typeof Verb)[];
  const name = verbs.find((known) => known === first.toLowerCase());
  if (name === undefined) refuse(`${quote(first)} is not an effect. ${verbAdvice(text, first, verbs)}`);
  const form = FORMS[name];
  // One literal gives every effect the same shape, which keeps the interpreter fast.
  const effect = (aim: Aim, amount = 0, health = 0, summons = ""): Effect => ({
    verb: Verb[name],
    aim,
    amount,
    health,
    summons,
  });
  switch (name) {
    case "damage":
    case "heal": {
      const amount = readAmount(words[0], MAX_AMOUNT, form);
      return effect(readAim(words.slice(1), form, true), amount);
    }
    case "buff": {
      const parts = /^([+-]?)(\d+)\/([+-]?)(\d+)$/.exec(words[0]?.replaceAll("−", "-") ?? "");
      if (parts === null) refuse(`It needs attack and health, as in "${form}".`);
      const signed = (at: number): number =>
        ((parts[at] === "-" ? -1 : 1) * readAmount(parts[at + 1], MAX_AMOUNT, form)) | 0;
      return effect(readAim(words.slice(1), form, false), signed(1), signed(3));
    }
    case "grant":
    case "remove": {
      const all = name === "remove" && words[0]?.toLowerCase() === "all";
      const [bits, rest] = all ? [ALL_KEYWORDS, words.slice(1)] : readKeyword(words, form);
      return effect(readAim(rest, form, false), bits);
    }
    case "destroy":
      return effect(readAim(words, form, false));
    case "draw":
      if (words.length > 1) refuse(`${quote(words.slice(1).join(" "))} is one word too many: write it as "${form}".`);
      return effect(Aim.me, readAmount(words[0], MAX_DRAW, form));
    case "summon": {
      const amount = readAmount(words[0], MAX_BOARD, form);
      if (words.length < 2) refuse(`It needs a card's ID, as in "${form}".`);
      return effect(Aim.me, amount, 0, text.replace(/^\S+\s+\S+\s+/, ""));
    }
  }
}

function readPart(part: string, isSpell: boolean): [Moment, Effect] {
  const [, prefix = "play", rest] = /^(?:([^\s:]+)\s*:)?\s*(.*)$/s.exec(part) as RegExpExecArray;
  const moment = (["play", "death", "turn"] as const).find((known) => known === prefix.toLowerCase());
  if (moment === undefined) refuse(`${quote(prefix)} is not a moment. ${suggest(prefix, ["death", "turn"])}`);
  const effect = readEffect(rest);
  if (isSpell && moment !== "play") refuse(`A spell never stays in play, so it has no "${moment}:" effects.`);
  if (effect.aim === Aim.self && isSpell) refuse('A spell has no "self". For its player, write "me".');
  if (effect.aim === Aim.self && moment === "death") refuse('A dead creature has no "self" left to affect.');
  return [moment, effect];
}

/** The narrowest choice that serves every chosen target. */
function sharedChoice(effects: readonly Effect[]): Choice {
  return [Aim.friend, Aim.enemy, Aim.any, Aim.opponent].find((aim) => effects.some((e) => e.aim === aim)) ?? NO_CHOICE;
}

/** Reads `damage 2 any; death: draw 1`. Each faulty part gives a problem, and is left out. */
export function parseEffects(text: string, isSpell: boolean): { scripts: Scripts; problems: string[] } {
  const parts = text.split(/[;\n]/).flatMap((part) => (part.trim() === "" ? [] : [part.trim()]));
  const problems = parts.length > MAX_EFFECTS_PER_CARD ? [`A card has ${MAX_EFFECTS_PER_CARD} effects at most.`] : [];
  const lists: Record<Moment, Effect[]> = { play: [], death: [], turn: [] };
  for (const part of parts.slice(0, MAX_EFFECTS_PER_CARD)) {
    try {
      const [moment, effect] = readPart(part, isSpell);
      lists[moment].push(effect);
    } catch (error) {
      if (!isInputError(error)) throw error;
      problems.push(`In ${quote(part)}: ${error.message}`);
    }
  }
  const script = (effects: Effect[]): Script => {
    const choice = sharedChoice(effects);
    const rival = effects.find(({ aim }) => aim >= Aim.opponent && aim !== Aim.friend);
    if (choice === Aim.friend && rival !== undefined) {
      problems.push(
        `A card has one choice, so it cannot choose both "friend" and "${AIMS[rival.aim]}". Try "self" or "all friends", which need no choice.`,
      );
    }
    return { effects, choice };
  };
  return { scripts: { play: script(lists.play), death: script(lists.death), turn: script(lists.turn) }, problems };
}
