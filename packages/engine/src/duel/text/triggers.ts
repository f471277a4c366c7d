// The grammar of when: "at the end of your turn", "whenever a friendly Beast dies".
import type { Condition, Filter, Happening, Trigger } from "../abilities/tree.ts";
import { whoseTurn } from "./amounts.ts";
import { anyOne, type NounPhrase, onSide } from "./nouns.ts";
import { convert, maybe, meaning, type Phrase, rule, say, several, where, words } from "./phrase.ts";
import { selfPhrase } from "./targets.ts";

const plain = ({ filter, how }: NounPhrase): Filter | undefined =>
  how === undefined && !filter.pile ? filter : undefined;

/** "It" is for the creature that a spell has chosen. */
export type Subject = Filter | "self" | "it";
type SaidHappening = Omit<Extract<Trigger, { subject: unknown }>, "subject"> & { readonly subject: Subject };
/** `onlyIf` must hold as well, as when a creature "survives damage". A heading does not name its subject. */
export type SaidTrigger = (Extract<Trigger, { whose: string }> | SaidHappening) & {
  readonly onlyIf?: Condition;
  readonly isHeading?: true;
};
type Said = SaidTrigger & SaidHappening;

const CREATURE: Filter = { noun: "creature" };

const party = rule((): Phrase<Filter>[] => [
  meaning<Filter>({
    "(you|your player)": { noun: "player", side: "friendly" },
    "((your|the) opponent|the enemy player)": { noun: "player", side: "enemy" },
  }),
  convert(anyOne, plain),
]);

const subject = rule((): Phrase<Subject>[] => [say`${selfPhrase}`(() => "self"), meaning({ it: "it" }), party]);

const actor = meaning<Filter["side"] | null>({
  you: "friendly",
  "((your|the|a) opponent|a enemy [player]|the enemy [player])": "enemy",
  "(a|any|either) player": null,
});

const deed = meaning<Happening>({ "(play|cast)[s]": "play", "summon[s]": "summon", "draw[s]": "draw" });

const PAST: Readonly<Record<string, Happening>> = {
  summoned: "summon",
  "played|cast": "play",
  revealed: "reveal",
  drawn: "draw",
  "destroyed|killed": "death",
  attacked: "attacked",
  "(damaged|dealt damage|hurt)": "damaged",
  healed: "healed",
};
const past = meaning(PAST);

const fate = rule((): Phrase<Happening>[] => [
  meaning<Happening>({
    "(enter[s] [the board|play]|comes into play)": "summon",
    "(die[s]|is put into (a|your) graveyard from (the board|play))": "death",
    "take[s] damage": "damaged",
    "gain[s] life": "healed",
  }),
  say`is|are|gets|am|'s ${past}`((on) => on),
]);

type Rest = Omit<Said, "subject">;

/** What follows the subject. */
const rest = rule((): Phrase<Rest>[] => [
  say`${fate}`((on) => ({ on })),
  say`attack[s] ${maybe(party)}`((object) => ({ on: "attack", ...(object && { object }) })),
  say`(is|are) attacked by ${party}`((object) => ({ on: "attacked", object })),
  say`deal[s] ${maybe(words("combat"))} damage ${maybe(say`to ${party}`((object) => object))}`((inFight, object) => ({
    on: "damages",
    ...(object && { object }),
    ...(inFight && { inFight }),
  })),
  say`damages ${party}`((object) => ({ on: "damages", object })),
  say`kills|destroys ${party}`((object) => ({ on: "damages", object: mortal(object), onlyIf: { if: "it dies" } })),
  say`attacks and kills ${party}`((object) => ({
    on: "attack",
    object: mortal(object),
    after: true,
    onlyIf: { if: "it dies" },
  })),
  meaning<Rest>({ "survives damage": { on: "damaged", onlyIf: { if: "it survives" } } }),
]);

function mortal(filter: Filter): Filter {
  return filter.noun === "character" ? { ...filter, ...CREATURE } : filter;
}

function joined(who: Subject, said: Rest, isOwn: boolean): Said | undefined {
  if (isOwn) {
    const fits = said.on === "summon" && typeof who === "object" && who.side !== "enemy";
    return fits ? { ...said, subject: { ...who, side: "friendly" } } : undefined;
  }
  // The engine knows an attacker only as the subject, unless the card itself is attacked.
  if (said.on === "attacked" && said.object && typeof who === "object")
    return { on: "attack", subject: said.object, object: who };
  return { ...said, subject: who };
}

/** Two that could both hold would set the ability off twice. */
function areApart(one: Subject, other: Subject): boolean {
  if (one === "self" && typeof other === "object") return other.other === true;
  if (typeof one !== "object" || typeof other !== "object") return false;
  const nouns = [one.noun, other.noun];
  const isWide =
    nouns.some((noun) => noun === "card" || noun === "character") || nouns.sort().join() === "secret,spell";
  return one.noun !== other.noun && !isWide;
}

function whole<T>(list: readonly (T | undefined)[]): T[] | undefined {
  return list.every((each) => each !== undefined) ? [...list] : undefined;
}

const subjects = rule((): Phrase<Subject[]>[] => [
  convert(subject, (only) => [only]),
  say`${subject} or ${subject}`((one, other) => (areApart(one, other) ? [one, other] : undefined)),
]);

/** "Whenever you attack" may mean with your creatures. */
const notYouAttacking = where(({ text, next }) => text !== "you" || next?.text !== "attack");

const happenings = rule((): Phrase<Said[]>[] => [
  say`${actor} ${deed} ${anyOne}`((side, on, phrase) => {
    const narrowed = onSide(phrase, side ?? undefined);
    const filter = narrowed && plain(narrowed);
    const isCard = filter !== undefined && !["player", "character"].includes(filter.noun);
    return !isCard || (on === "summon" && filter.noun !== "creature") ? undefined : [{ on, subject: filter }];
  }),
  say`you (play|cast|summon) ${selfPhrase}`(() => [{ on: "play", subject: "self" }]),
  say`${notYouAttacking} ${subjects} ${several(rest, "or")} ${maybe(words("under your control"))}`(
    (_, list, rests, isOwn) =>
      rests.length > 2 || rests[0].on === rests[1]?.on
        ? undefined
        : whole(list.flatMap((who) => rests.map((said) => joined(who, said, isOwn === true && who !== "self")))),
  ),
  say`[i'm|it's] ${past}`((on) => [{ on, subject: "self" }]),
  meaning<Said[]>({ attacking: [{ on: "attack", subject: "self" }] }),
]);

const happeningsThen = say`${happenings} ${maybe(whoseTurn)}`((list, onlyIf) =>
  onlyIf === null ? list : whole(list.map((said) => (said.onlyIf ? undefined : { ...said, onlyIf }))),
);

const whose = meaning({
  "(your|each of your)": "your",
  "((your|the|each|a) opponent's|the enemy|the enemy's|each enemy)": "enemy",
  "(each|every) [player's]": "each",
});

const moment = meaning({ start: "start of turn", end: "end of turn" });

export const turnTrigger = rule((): Phrase<SaidTrigger>[] => [
  say`at [the] ${moment} of ${whose} turn[s]`((on, owner) => ({ on, whose: owner })),
  say`at [the] start of ${whose} ${meaning({ upkeep: "start of turn", "end step": "end of turn" })}`((owner, on) => ({
    on,
    whose: owner,
  })),
  say`when ${whose} turn ${meaning({ "starts|begins": "start of turn", ends: "end of turn" })}`((owner, on) => ({
    on,
    whose: owner,
  })),
  meaning<SaidTrigger>({
    "when you end your turn": { on: "end of turn", whose: "your" },
    "when (your|a) opponent ends its turn": { on: "end of turn", whose: "enemy" },
  }),
]);

/** With "or" there are several, and each has the whole ability. */
export const triggers = rule((): Phrase<SaidTrigger[]>[] => [
  convert(turnTrigger, (only) => [only]),
  say`(when|each time|every time) ${happeningsThen}`((list) => list),
  say`after ${happeningsThen}`((list) =>
    list.map((said) => (["play", "attack", "attacked"].includes(said.on) ? { ...said, after: true } : said)),
  ),
]);

const own = (on: Happening): SaidTrigger => ({ on, subject: "self", isHeading: true });

/** A name for a trigger, such as stands before a colon. */
export const triggerName = rule((): Phrase<SaidTrigger>[] => [
  meaning({
    "(battlecry|[on] (play|summon|entry|arrival)|on (enter|entering [play|the board]|cast)|etb|fanfare|opening gambit)":
      own("play"),
    "(deathrattle|[on] death|last (breath|gasp|words)|dying wish|deathwish)": own("death"),
    "[on] attack": own("attack"),
  }),
  say`[on] ${moment} of ${maybe(whose)} turn`((on, owner) => ({ on, whose: owner ?? "your" })),
  say`[on] turn ${moment}`((on) => ({ on, whose: "your" })),
  meaning({ upkeep: { on: "start of turn", whose: "your" } }),
]);
