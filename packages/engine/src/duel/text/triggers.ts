// The grammar of when: "at the end of your turn", "whenever a friendly Beast dies".
import type { Filter, Happening, Trigger } from "../abilities/tree.ts";
import { anyOne, type NounPhrase, onSide, selfPhrase } from "./nouns.ts";
import { convert, maybe, meaning, type Phrase, rule, say } from "./phrase.ts";

const plain = ({ filter, how }: NounPhrase): Filter | undefined =>
  how === undefined && !filter.pile ? filter : undefined;

/** "It" is for the creature that a spell has chosen. */
export type Subject = Filter | "self" | "it";
export type SaidTrigger =
  | Extract<Trigger, { whose: string }>
  | (Omit<Extract<Trigger, { subject: unknown }>, "subject"> & { readonly subject: Subject });

const party = rule((): Phrase<Filter>[] => [
  meaning<Filter>({
    "(you|your player)": { noun: "player", side: "friendly" },
    "(your opponent|the enemy player)": { noun: "player", side: "enemy" },
  }),
  convert(anyOne, plain),
]);

const subject = rule((): Phrase<Subject>[] => [say`${selfPhrase}`(() => "self"), meaning({ it: "it" }), party]);

const actor = meaning<Filter["side"] | null>({
  you: "friendly",
  "(your opponent|a opponent|a enemy [player])": "enemy",
  "(a|any|either) player": null,
});

const deed = meaning<Happening | "cast">({
  "play[s]": "play",
  "cast[s]": "cast",
  "summon[s]": "summon",
  "draw[s]": "draw",
});

const fate = meaning<Happening>({
  "(enters [the board|play]|comes into play|is summoned)": "summon",
  "is (played|cast)": "play",
  "is revealed": "reveal",
  "is drawn": "draw",
  "(dies|is destroyed)": "death",
  "(is|are) attacked": "attacked",
  "(take[s] damage|(is|are) (damaged|dealt damage))": "damaged",
  "((is|are) healed|gain[s] life)": "healed",
});

const underControl = maybe(meaning({ "under your control": true }));

const happening = rule((): Phrase<SaidTrigger & { subject: Subject }>[] => [
  say`${actor} ${deed} ${anyOne}`((side, verb, phrase) => {
    const narrowed = onSide(phrase, side ?? undefined);
    const filter = narrowed && plain(narrowed);
    const isCard = filter !== undefined && !["player", "character"].includes(filter.noun);
    if (!isCard || (verb === "summon" && filter.noun !== "creature")) return undefined;
    return { on: verb === "cast" ? "play" : verb, subject: filter };
  }),
  say`${subject} ${fate} ${underControl}`((who, on, isOwn) => {
    if (isOwn === null) return { on, subject: who };
    const fits = on === "summon" && typeof who === "object" && who.side !== "enemy";
    return fits ? { on, subject: { ...who, side: "friendly" } } : undefined;
  }),
  say`${subject} attack[s] ${maybe(party)}`((who, object) => ({
    on: "attack",
    subject: who,
    ...(object && { object }),
  })),
  say`${subject} (deals damage to|damages) ${party}`((who, object) => ({ on: "damages", subject: who, object })),
  say`${subject} deals damage`((who) => ({ on: "damages", subject: who })),
]);

const whose = meaning({
  your: "your",
  "(your opponent's|each opponent's|the enemy|the enemy's|a opponent's)": "enemy",
  "(each|every) [player's]": "each",
});

export const turnTrigger = rule((): Phrase<SaidTrigger>[] => [
  say`at [the] ${meaning({ start: "start of turn", end: "end of turn" })} of ${whose} turn`((on, owner) => ({
    on,
    whose: owner,
  })),
  say`at [the] start of ${whose} ${meaning({ upkeep: "start of turn", "end step": "end of turn" })}`((owner, on) => ({
    on,
    whose: owner,
  })),
]);

export const trigger = rule((): Phrase<SaidTrigger>[] => [
  turnTrigger,
  say`(when|each time|every time) ${happening}`((said) => said),
  say`after ${happening}`((said) =>
    said.on === "play" || said.on === "attack" || said.on === "attacked" ? { ...said, after: true } : said,
  ),
]);
