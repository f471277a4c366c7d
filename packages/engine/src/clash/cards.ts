import { type Card, type CardDraft, type Column, statColumns, typeColumn } from "../core/cards.ts";
import { quote } from "../core/wording.ts";
import { abilityProblems } from "./abilities/check.ts";
import { parseAbilities } from "./abilities/parse.ts";
import { MAX_POINTS } from "./abilities/tree.ts";
import { MAX_ELIXIR } from "./elixir/gauge.ts";

export type ClashCardType = "troop" | "token" | "building" | "spell" | "mirror" | "tower" | "king";
export type Targets = "ground" | "all" | "buildings";

/** Distances are in tiles, speeds in tiles a second. A column that means nothing for the card's type is absent. */
export interface ClashCard extends Card {
  readonly type: ClashCardType;
  readonly count?: number;
  readonly hitSeconds?: number;
  readonly firstHitSeconds?: number;
  readonly range?: number;
  readonly sight?: number;
  readonly speed?: number;
  readonly targets?: Targets;
  readonly flying?: boolean;
  readonly splash?: number;
  readonly radius?: number;
  readonly mass?: number;
  readonly projectileSpeed?: number;
  readonly lifetimeSeconds?: number;
  readonly towerPercent?: number;
  readonly stunSeconds?: number;
  readonly minRange?: number;
  readonly deploySeconds?: number;
  readonly shield?: number;
  /** These two are as written in the sheet. */
  readonly keywords?: string;
  readonly effects?: string;
}

const MIN_SPEED = 0.1;
/** From this range up, an attack is a projectile unless the sheet says otherwise. */
const RANGED_FROM = 2;

const TILES = ["tile", "tiles"];
const TILES_A_SECOND = TILES.flatMap((tiles) => ["s", "sec", "second"].map((time) => `${tiles}/${time}`));

/** `lookalikes` are separated by spaces. */
function number(
  key: string,
  min: number,
  max: number,
  lookalikes: string,
  units?: string[],
): Column & { kind: "number" } {
  return { key, kind: "number", min, max, lookalikes: lookalikes.split(" "), units };
}

const ABILITY = { common: true, optional: true };

export const clashColumns: readonly Column[] = [
  {
    ...typeColumn({ troop: [], building: [], spell: [], mirror: [], tower: [], king: [], token: [] }),
    commonWords: ["token"],
  },
  ...statColumns({ cost: MAX_ELIXIR, attack: MAX_POINTS, health: MAX_POINTS }),
  {
    ...number("count", 1, 30, "units amount quantity qty spawns swarm", ["x", "×"]),
    whole: true,
    about: "the units that a card puts down",
    common: true,
  },
  number(
    "hitSeconds",
    0.05,
    60,
    "hitspeed hitrate hittime attackspeed atkspeed atkspd attackrate attacktime attackinterval interval cooldown reload firerate rateoffire",
  ),
  number("firstHitSeconds", 0, 60, "firsthit firsthitspeed firstattack loadtime windup"),
  number("range", 0, 40, "reach rng distance attackradius", TILES),
  number("sight", 0, 40, "sightrange sightradius vision aggro aggrorange", TILES),
  number("speed", 0, 10, "spd move movement velocity", TILES_A_SECOND),
  {
    key: "targets",
    lookalikes: ["target", "targeting", "hitsair", "attacksair"],
    kind: "word",
    vocabulary: {
      ground: ["ground only"],
      all: ["air+ground", "ground+air", "both", "any"],
      buildings: ["building", "buildings only"],
    },
  },
  {
    key: "flying",
    kind: "flag",
    lookalikes: ["fly", "flies", "flyer", "flier", "air", "airborne", "transport"],
    common: true,
  },
  number("splash", 0, 20, "splashradius splashrange aoe aoeradius area arearadius blast blastradius", TILES),
  {
    ...number("radius", 0.1, 2, "size collision hitbox", TILES),
    mistakenFor: { key: "splash", message: "A spell's area is its splash. Give it one, or it would take a default." },
  },
  number("mass", 0.1, 1000, "weight"),
  number("projectileSpeed", 0, 100, "projectile shotspeed bulletspeed missilespeed", TILES_A_SECOND),
  number("lifetimeSeconds", 0, 3600, "lifetime lifespan duration"),
  { ...number("towerPercent", 0, 100, "tower towerdamage crowntower"), whole: true },
  number("stunSeconds", 0, 60, "stun stunduration freeze freezeduration"),
  { ...ABILITY, key: "minRange", kind: "number", min: 0, max: 40, units: TILES },
  { ...ABILITY, key: "deploySeconds", kind: "number", min: 0, max: 60 },
  { ...ABILITY, key: "shield", kind: "number", min: 0, max: MAX_POINTS, whole: true },
  { ...ABILITY, key: "keywords", aliases: ["keyword"], kind: "text", maxLength: 500, abilities: true },
  { ...ABILITY, key: "effects", aliases: ["effect"], kind: "text", maxLength: 500, abilities: true },
];

type Stats = Omit<ClashCard, "id" | "name" | "type" | "cost">;

/** What troops, buildings and towers share. */
function fighter(draft: CardDraft, usual: { attack?: number; range: number; radius: number; targets: Targets }): Stats {
  const attack = draft.number("attack", usual.attack);
  const health = draft.number("health");
  if (health === 0) draft.problem("health", "A unit needs at least 1 health.");
  const hitSeconds = draft.number("hitSeconds", 1);
  const range = draft.number("range", usual.range);
  const minRange = draft.number("minRange", 0);
  if (minRange > 0 && minRange >= range)
    draft.problem(
      "minRange",
      `${quote(draft.name)} could hit nothing: its minRange of ${minRange} must be below its range of ${range}.`,
    );
  return {
    attack,
    health,
    hitSeconds,
    firstHitSeconds: draft.number("firstHitSeconds", Math.min(0.5, hitSeconds)),
    range,
    targets: draft.word("targets", usual.targets),
    splash: draft.number("splash", 0),
    radius: draft.number("radius", usual.radius),
    projectileSpeed: draft.number("projectileSpeed", range >= RANGED_FROM ? 12 : 0),
    stunSeconds: draft.number("stunSeconds", 0),
    minRange,
    shield: draft.number("shield", 0),
  };
}

/** A troop, but for how many a card puts down. */
function token(draft: CardDraft): Stats {
  const speed = draft.number("speed", 1.2);
  if (speed < MIN_SPEED)
    draft.problem("speed", `A troop needs a speed of ${MIN_SPEED} or more. Should it be a building?`);
  return {
    ...fighter(draft, { range: 0.8, radius: 0.5, targets: "ground" }),
    sight: draft.number("sight", 5.5),
    speed,
    flying: draft.flag("flying", false),
    mass: draft.number("mass", 4),
    lifetimeSeconds: draft.number("lifetimeSeconds", 0),
    towerPercent: draft.number("towerPercent", 100),
    deploySeconds: draft.number("deploySeconds", 1),
  };
}

function troop(draft: CardDraft): Stats {
  return { ...token(draft), count: draft.number("count", 1) };
}

function building(draft: CardDraft): Stats {
  return {
    ...fighter(draft, { attack: 0, range: 5.5, radius: 0.6, targets: "ground" }),
    lifetimeSeconds: draft.number("lifetimeSeconds", 30),
    towerPercent: draft.number("towerPercent", 100),
    deploySeconds: draft.number("deploySeconds", 1),
  };
}

function spell(draft: CardDraft): Stats {
  const { effects } = parseAbilities("spell", "", draft.text("effects"));
  const mayStay = effects.some(({ trigger }) => trigger === "every" || trigger === "death");
  return {
    ...(mayStay && { lifetimeSeconds: draft.number("lifetimeSeconds", 0) }),
    attack: draft.number("attack", draft.has("stunSeconds") || draft.has("effects") ? 0 : undefined),
    health: null,
    targets: draft.word<Targets>("targets", "all"),
    splash: draft.number("splash", 2.5),
    projectileSpeed: draft.number("projectileSpeed", 0),
    towerPercent: draft.number("towerPercent", 30),
    stunSeconds: draft.number("stunSeconds", 0),
  };
}

function withoutAbilities(draft: CardDraft): ClashCard {
  const type = draft.word<ClashCardType>("type", "troop");
  const head = { id: draft.id, name: draft.name, type };
  switch (type) {
    case "mirror":
      return { ...head, cost: null, attack: null, health: null };
    case "token":
      return { ...head, cost: null, ...token(draft) };
    case "tower":
      return { ...head, cost: null, ...fighter(draft, { range: 7.5, radius: 1, targets: "all" }) };
    case "king":
      return { ...head, cost: null, ...fighter(draft, { range: 7, radius: 1.4, targets: "all" }) };
    default:
      return { ...head, cost: draft.number("cost"), ...{ troop, building, spell }[type](draft) };
  }
}

export function buildClashCard(draft: CardDraft): ClashCard {
  const card = { ...withoutAbilities(draft), keywords: draft.text("keywords"), effects: draft.text("effects") };
  for (const { column, message } of abilityProblems(card)) draft.problem(column, message);
  return card;
}
