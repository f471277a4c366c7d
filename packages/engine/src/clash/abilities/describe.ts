// A card in plain English, from the same tree that is played.
import { memo } from "../../core/memo.ts";
import { counted } from "../../core/wording.ts";
import type { ClashCard } from "../cards.ts";
import { scopeOf } from "./compile.ts";
import { KEYWORDS } from "./keywords.ts";
import { abilitiesOf, pierceOf } from "./parse.ts";
import type { Effect } from "./tree.ts";
import { VERBS } from "./verbs.ts";

const TARGETS = { ground: "ground enemies", all: "air and ground enemies", buildings: "buildings" };

const within = (tiles: number): string => `within ${counted(tiles, "tile")}`;

const namesOf = memo((cards: readonly ClashCard[]) => new Map(cards.map(({ id, name }) => [id, name])));

function joined(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

function whenOf({ trigger, everySeconds, fromSeconds }: Effect, isSpell: boolean): string {
  const first = fromSeconds === 0 ? ", starting at once" : `, first after ${fromSeconds} s`;
  return {
    landing: "On landing",
    hit: "On a hit",
    death: isSpell ? "Where it ends" : "On death",
    every: `Every ${everySeconds} s${fromSeconds === everySeconds ? "" : first}`,
  }[trigger];
}

function whomOf(effect: Effect, { type, targets = "all", splash = 0, radius = 0 }: ClashCard): string {
  const scope = scopeOf(effect, type === "spell");
  if (scope !== "area") return scope === "self" ? "itself" : "what it hits";
  const side = VERBS[effect.verb].reaches;
  const layer = type !== "spell" || targets === "all" ? side : targets === "ground" ? `ground ${side}` : "buildings";
  return `${layer} ${within(effect.within ?? Math.max(splash, radius))}`;
}

function effectSentences(card: ClashCard, nameOf: (id: string) => string): string[] {
  const groups = new Map<string, { parts: string[]; whom: string }>();
  for (const effect of abilitiesOf(card).effects) {
    const { verb, subject, afterSeconds } = effect;
    const when = whenOf(effect, card.type === "spell") + (afterSeconds > 0 ? `, ${afterSeconds} s later` : "");
    const group = groups.get(when) ?? { parts: [], whom: "" };
    const place = effect.within ? ` ${within(effect.within)}` : "";
    const whom = verb === "summon" ? nameOf(subject) + place : whomOf(effect, card);
    const isRepeated = VERBS[verb].reaches !== "nobody" && whom === group.whom && whom !== "itself";
    group.parts.push(VERBS[verb].describe(effect, isRepeated ? "them" : whom));
    groups.set(when, { parts: group.parts, whom });
  }
  return [...groups].map(([when, { parts }]) => `${when}: ${joined(parts)}`);
}

/** What the card's keywords and effects do, and its shield. Empty for a card with none. */
export function describeAbilities(card: ClashCard, cards: readonly ClashCard[]): string {
  const nameOf = (id: string): string => namesOf(cards).get(id) ?? id;
  const sentences = [
    ...(card.shield ? [`A shield takes the first ${card.shield} damage`] : []),
    ...abilitiesOf(card).keywords.map((keyword) => KEYWORDS[keyword.name].describe(keyword, card.type === "spell")),
    ...effectSentences(card, nameOf),
  ];
  return sentences.map((sentence) => `${sentence}.`).join(" ");
}

function attackOf(card: ClashCard): string[] {
  const { attack, stunSeconds, splash, targets = "ground", type } = card;
  const spread = pierceOf(card)
    ? `, with a shot ${counted(2 * (splash ?? 0), "tile")} wide`
    : `, with a splash of ${counted(splash ?? 0, "tile")}`;
  const area = splash && type !== "spell" ? spread : "";
  const whom = TARGETS[targets];
  return [
    ...(attack ? [`hits ${whom} for ${attack}${area}`] : []),
    ...(stunSeconds ? [`stuns ${attack ? "them" : whom} for ${stunSeconds} s`] : []),
  ];
}

function bodySentences(card: ClashCard): string[] {
  const { type, count = 1, range = 0, minRange, lifetimeSeconds, deploySeconds = 1, towerPercent = 100 } = card;
  if (type === "mirror") return ["Repeats your last card, for 1 more elixir"];
  const attack = joined(attackOf(card));
  const noun = `${card.flying ? "flying " : ""}${type === "token" ? "summoned troop" : type}`;
  const reach = `${minRange ? `${minRange} to ` : "up to "}${counted(range, "tile")}`;
  const splash = card.splash ?? 0;
  const area = pierceOf(card) ? `width of ${counted(2 * splash, "tile")}` : `radius of ${counted(splash, "tile")}`;
  const deals = card.attack || abilitiesOf(card).effects.some(({ verb }) => verb === "damage");
  const head =
    type === "spell"
      ? `A spell with a ${area}${attack && ` that ${attack}`}`
      : `${count > 1 ? `${count} ${noun}s, each` : `A ${noun}`} with ${card.health} health`;
  return [
    head,
    ...(attack && type !== "spell" ? [`Every ${card.hitSeconds} s, from ${reach}, it ${attack}`] : []),
    ...(deals && towerPercent < 100 ? [`Towers take ${towerPercent}% of its damage`] : []),
    ...(deploySeconds === 1 ? [] : [deploySeconds === 0 ? "Acts at once" : `Takes ${deploySeconds} s to deploy`]),
    ...(lifetimeSeconds ? [`Lasts ${lifetimeSeconds} s`] : []),
  ];
}

/** The whole card: what it is, and then its abilities. */
export function describeCard(card: ClashCard, cards: readonly ClashCard[]): string {
  return [...bodySentences(card).map((sentence) => `${sentence}.`), describeAbilities(card, cards)].join(" ").trim();
}
