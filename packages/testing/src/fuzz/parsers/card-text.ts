import { deepStrictEqual } from "node:assert";
import {
  CREATURE_EXAMPLES,
  createRules,
  type DuelCard,
  describeTree,
  duel,
  type Random,
  readSet,
  SPELL_EXAMPLES,
} from "@deckwright/engine";
import { describedTree, SORTS, TREE_FIXTURES } from "../../games/duel-printed.ts";
import { NAMED, type Sort } from "../../games/duel-trees.ts";
import { times } from "../../times.ts";
import { type Case, oneIn } from "../target.ts";
import { mutateText } from "./mutate.ts";

const MAX_TEXT = 1000;
const EXAMPLES = [...SPELL_EXAMPLES, ...CREATURE_EXAMPLES];
const HEADINGS = [
  "",
  "Battlecry: ",
  "Deathrattle: ",
  "Combo: ",
  "Whenever this attacks a creature, ",
  "When a Bird dies, ",
];
const JOINS = [" ", " and ", ", then ", ", ", "\n", " If it dies, ", " Otherwise, ", " If you control a Golem, "];

const FIXTURES = createRules(duel, { cards: TREE_FIXTURES }).cards;

function read(sort: Sort, text: string): ReturnType<typeof readSet>[number] {
  const card: DuelCard = {
    id: "x",
    name: "Sample",
    type: sort,
    cost: 1,
    attack: 1,
    health: 1,
    keywords: [],
    effects: "",
    text,
  };
  return readSet([card, ...FIXTURES])[0];
}

/** As JSON has it, since a field that is undefined means the same as none. */
const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** A random tree, said in English, reads back as itself. */
export function treeCase(random: Random): Case {
  const sort = random.pick(SORTS);
  const { tree, text } = describedTree(random, sort);
  return {
    input: () => `${sort}: ${text}`,
    run(): string {
      deepStrictEqual(plain(read(sort, text)), plain({ tree, unread: [] }));
      return sort;
    },
  };
}

function recombined(random: Random, sort: Sort): string {
  const any = (): string => (oneIn(random, 3) ? describedTree(random, sort).text : random.pick(EXAMPLES));
  const [one, other] = [any().split(" "), any().split(" ")];
  const [cut, from] = [random.below(one.length + 1), random.below(other.length)];
  const piece = other.slice(from, from + 1 + random.below(6));
  return random.pick([
    () => [...one.slice(0, cut), ...other.slice(from)].join(" "),
    () => one.toSpliced(cut, random.below(3), ...piece).join(" "),
    () => one.toSpliced(cut, 0, ...times(random.below(40), () => piece).flat()).join(" "),
    () => mutateText(random, any()),
    () => `Give a creature "${any()}"`,
    () => {
      const parts = times(1 + random.below(3), () => random.pick(SPELL_EXAMPLES));
      const joined = parts.reduce((text, part) => {
        const join = random.pick(JOINS);
        return (/^ ([A-Z]|$)/.test(join) ? text : text.replace(/\.$/, "")) + join + part;
      });
      return (sort === "spell" ? "" : random.pick(HEADINGS)) + joined;
    },
  ])();
}

/** No text makes the reader throw. What it reads can be said back, and what it does not plays no ability. */
export function textCase(random: Random): Case {
  const sort = random.pick(SORTS);
  const text = recombined(random, sort).slice(0, MAX_TEXT);
  return {
    input: () => `${sort}: ${text}`,
    run(): string {
      const { tree, unread } = read(sort, text);
      if (unread.length > 0) {
        deepStrictEqual(tree.abilities, []);
        return "refused";
      }
      const said = describeTree(tree, () => NAMED.name);
      deepStrictEqual(plain(read(sort, said)), plain({ tree, unread }), `It is said as: ${said}`);
      return "read";
    },
  };
}
