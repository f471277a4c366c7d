// Abilities that parse, but make no sense on their card or in their set.
import type { CardProblem } from "../../core/cards.ts";
import { quote, suggester } from "../../core/wording.ts";
import type { ClashCard } from "../cards.ts";
import { abilitiesOf, type Fault } from "./parse.ts";
import type { KeywordName } from "./tree.ts";

/** Each of these decides where a hit lands, as `pierce` does. */
const NOT_WITH_PIERCE: readonly KeywordName[] = ["spin", "chain", "biggest"];

function keywordFaults(card: ClashCard): Fault[] {
  const { keywords } = abilitiesOf(card);
  const names = keywords.map(({ name }) => name);
  return keywords.flatMap(({ name, seconds }, i): Fault[] => {
    const fault = (message: string): Fault[] => [{ column: "keywords", text: name, message }];
    const isRepeated = keywords
      .slice(0, i)
      .some((other) => other.name === name && (name !== "ramp" || other.seconds === seconds));
    if (isRepeated) return fault(name === "ramp" ? "Each ramp needs a time of its own." : "It is there twice.");
    if (name === "spin" && card.splash === 0) return fault("It needs a splash.");
    if (name === "decay" && card.lifetimeSeconds === 0) return fault("It needs a lifetimeSeconds.");
    return NOT_WITH_PIERCE.includes(name) && names.includes("pierce") ? fault('It cannot go with "pierce".') : [];
  });
}

function effectFaults(card: ClashCard): Fault[] {
  const isZone = card.type === "spell" && abilitiesOf(card).effects.some(({ trigger }) => trigger === "every");
  if (!isZone || card.lifetimeSeconds) return [];
  return [{ column: "effects", text: "every", message: "A spell needs a lifetimeSeconds, to stay as a zone." }];
}

/** A message names the card, as a row's number is hard to find in a long sheet. */
const messageOf = ({ name }: ClashCard, text: string, message: string): string =>
  `${quote(name)} has ${quote(text)}. ${message}`.trim();

export function abilityProblems(card: ClashCard): Omit<CardProblem, "index">[] {
  const faults = [...abilitiesOf(card).faults, ...keywordFaults(card), ...effectFaults(card)];
  return faults.map(({ column, text, message }) => ({ column, message: messageOf(card, text, message) }));
}

export function summonedBy(card: ClashCard): string[] {
  return abilitiesOf(card).effects.flatMap(({ verb, subject }) => (verb === "summon" ? [subject] : []));
}

export function missingSummons(cards: readonly ClashCard[]): CardProblem[] {
  const troops = new Set(cards.filter(({ type }) => type === "troop" || type === "token").map(({ id }) => id));
  const suggestFor = suggester([...troops]);
  return cards.flatMap((card, index) =>
    [...new Set(summonedBy(card))]
      .filter((id) => !troops.has(id))
      .map((id) => ({
        index,
        column: "effects",
        message: messageOf(card, "summon", `No troop or token has the ID ${quote(id)}. ${suggestFor(id)}`),
      })),
  );
}
