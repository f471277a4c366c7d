// Reads the short spelling of abilities: `damage 2 any; death: draw 1`.
import type { Vocabulary } from "../../core/cards.ts";
import { lookUp } from "../../core/cells.ts";
import { InputError, isInputError } from "../../core/input.ts";
import { quote, suggest } from "../../core/wording.ts";
import { KEYWORD_SPELLINGS, KEYWORDS, type Keyword } from "../keywords.ts";
import { MAX_BOARD } from "../settings.ts";
import {
  type Ability,
  type Action,
  type Filter,
  MAX_AMOUNT,
  MAX_CARDS_AT_ONCE,
  type Script,
  type Selector,
} from "./tree.ts";

const MAX_EFFECTS_PER_CARD = 12;

const ENEMY: Filter = { noun: "creature", side: "enemy" };
const CHOSEN: Selector = { pick: "chosen" };
const YOU: Selector = { pick: "you" };

/** The narrowest come first, as one choice must serve all of a card's effects. */
const CHOICES = ["friend", "enemy", "any", "opponent"] as const;
const AIMS = [
  "self",
  "me",
  "all friends",
  "all enemies",
  "random enemy",
  "opponent",
  "friend",
  "enemy",
  "any",
] as const;
type Aim = (typeof AIMS)[number];
type Moment = "play" | "death" | "turn";
const PLAYER_AIMS: readonly Aim[] = ["me", "opponent", "any"];

/** An effect whose target depends on the choice that its card ends up with. */
interface Effect {
  readonly aim: Aim;
  action(to: Selector): Action;
}

/** Stored matches were played with these meanings of four words, so in this spelling they keep them. */
const { lifesteal: _lifesteal, trample: _trample, deathtouch: _deathtouch, ...UNCHANGED } = KEYWORD_SPELLINGS;
const SPELLINGS: Vocabulary = {
  ...UNCHANGED,
  lethal: ["poisonous", "deathtouch"],
  drain: ["lifesteal"],
  breakthrough: ["trample"],
};

const FORMS = {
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
const EVERYDAY_WORDS: readonly (readonly [RegExp, keyof typeof FORMS])[] = [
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
  if (!hitsPlayers && PLAYER_AIMS.includes(name)) {
    refuse(`This works on creatures only, and "${name}" can be a player. Use friend or enemy.`);
  }
  return name;
}

/** The keyword, and the words after it. A spelling may take two words. */
function readKeyword(words: readonly string[], form: string): [Keyword[], string[]] {
  if (words.length === 0) refuse(`It needs a keyword, as in "${form}".`);
  for (const length of [2, 1]) {
    const keyword = lookUp(SPELLINGS, words.slice(0, length).join(" ")) as Keyword | undefined;
    if (keyword !== undefined) return [[keyword], words.slice(length)];
  }
  return refuse(`${quote(words[0])} is not a keyword. ${suggest(words[0], KEYWORDS)}`);
}

function readEffect(text: string): Effect {
  const [first, ...words] = text.replace(/\s*\/\s*/, "/").split(/\s+/);
  const verbs = Object.keys(FORMS) as (keyof typeof FORMS)[];
  const name = verbs.find((known) => known === first.toLowerCase());
  if (name === undefined) refuse(`${quote(first)} is not an effect. ${verbAdvice(text, first, verbs)}`);
  const form = FORMS[name];
  switch (name) {
    case "damage":
    case "heal": {
      const amount = readAmount(words[0], MAX_AMOUNT, form);
      return { aim: readAim(words.slice(1), form, true), action: (to) => ({ do: name, to, amount }) };
    }
    case "buff": {
      const parts = /^([+-]?)(\d+)\/([+-]?)(\d+)$/.exec(words[0]?.replaceAll("−", "-") ?? "");
      if (parts === null) refuse(`It needs attack and health, as in "${form}".`);
      const signed = (at: number): number =>
        ((parts[at] === "-" ? -1 : 1) * readAmount(parts[at + 1], MAX_AMOUNT, form)) | 0;
      const [attack, health] = [signed(1), signed(3)];
      return { aim: readAim(words.slice(1), form, false), action: (to) => ({ do: "give", to, attack, health }) };
    }
    case "grant":
    case "remove": {
      if (name === "remove" && words[0]?.toLowerCase() === "all") {
        return { aim: readAim(words.slice(1), form, false), action: (to) => ({ do: name, to, keywords: "all" }) };
      }
      const [keywords, rest] = readKeyword(words, form);
      return {
        aim: readAim(rest, form, false),
        action: (to) => ({ do: name === "grant" ? "give" : name, to, keywords }),
      };
    }
    case "destroy":
      return { aim: readAim(words, form, false), action: (to) => ({ do: name, to }) };
    case "draw": {
      if (words.length > 1) refuse(`${quote(words.slice(1).join(" "))} is one word too many: write it as "${form}".`);
      const amount = readAmount(words[0], MAX_CARDS_AT_ONCE, form);
      return { aim: "me", action: (to) => ({ do: name, to, amount }) };
    }
    case "summon": {
      const amount = readAmount(words[0], MAX_BOARD, form);
      if (words.length < 2) refuse(`It needs a card's ID, as in "${form}".`);
      const id = text.replace(/^\S+\s+\S+\s+/, "");
      return { aim: "me", action: (to) => ({ do: name, to, card: { from: "set", id }, amount }) };
    }
  }
}

function readPart(part: string, isSpell: boolean): [Moment, Effect] {
  const [, prefix = "play", rest] = /^(?:([^\s:]+)\s*:)?\s*(.*)$/s.exec(part) as RegExpExecArray;
  const moment = (["play", "death", "turn"] as const).find((known) => known === prefix.toLowerCase());
  if (moment === undefined) refuse(`${quote(prefix)} is not a moment. ${suggest(prefix, ["death", "turn"])}`);
  const effect = readEffect(rest);
  if (isSpell && moment !== "play") refuse(`A spell never stays in play, so it has no "${moment}:" effects.`);
  if (effect.aim === "self" && isSpell) refuse('A spell has no "self". For its player, write "me".');
  if (effect.aim === "self" && moment === "death") refuse('A dead creature has no "self" left to affect.');
  return [moment, effect];
}

function scriptOf(effects: readonly Effect[], isSpell: boolean, isOnPlay: boolean, problems: string[]): Script {
  const friend: Filter = { noun: "creature", side: "friendly", ...(!isSpell && { other: true }) };
  const choice = CHOICES.find((aim) => effects.some((effect) => effect.aim === aim));
  const isChosen = ({ aim }: Effect): boolean => CHOICES.some((each) => each === aim);
  const rival = effects.find((effect) => isChosen(effect) && effect.aim !== "friend");
  if (choice === "friend" && rival !== undefined) {
    problems.push(
      `A card has one choice, so it cannot choose both "friend" and "${rival.aim}". Try "self" or "all friends", which need no choice.`,
    );
  }
  const selectors: Record<Aim, Selector> = {
    self: { pick: "self" },
    me: YOU,
    "all friends": { pick: "all", filter: friend },
    "all enemies": { pick: "all", filter: ENEMY },
    "random enemy": { pick: "random", filter: ENEMY, count: 1 },
    opponent: choice === "opponent" ? CHOSEN : { pick: "owner", of: CHOSEN },
    friend: CHOSEN,
    enemy: CHOSEN,
    any: CHOSEN,
  };
  const actions = effects.map(({ aim, action }) => action(selectors[aim]));
  if (choice === undefined) return { actions };
  const filter = {
    friend,
    enemy: ENEMY,
    any: { ...ENEMY, noun: "character" },
    opponent: { ...ENEMY, noun: "player" },
  } as const;
  // A spell with nothing to choose cannot be played, and there is always an opponent.
  const mayLackChoice = !(isSpell && isOnPlay) && (choice === "friend" || choice === "enemy");
  return { choice: filter[choice], ...(mayLackChoice && { evenWithoutChoice: true }), actions };
}

/** Each faulty part gives a problem, and is left out. */
export function readShortEffects(text: string, isSpell: boolean): { abilities: Ability[]; problems: string[] } {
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
  const abilities = (["play", "death", "turn"] as const).flatMap((moment): Ability[] => {
    if (lists[moment].length === 0) return [];
    const script = scriptOf(lists[moment], isSpell, moment === "play", problems);
    if (moment === "play") return [{ kind: "play", modes: [script] }];
    const trigger =
      moment === "death"
        ? ({ on: "death", subject: "self" } as const)
        : ({ on: "start of turn", whose: "your" } as const);
    return [{ kind: "trigger", trigger, ...script }];
  });
  return { abilities, problems };
}
