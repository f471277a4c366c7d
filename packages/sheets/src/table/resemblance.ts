// Playing on a default, when the sheet gave the value under another name, would be a silent misreading.
import { type Column, closest } from "@deckwright/engine";
import { plain, spellingsOf, wordsOf } from "./spelling.ts";

/** Names that suggest a column, without being sure enough to stand for it. */
const HINTS: Readonly<Record<string, string>> = {
  cost: "price energy gold cmc mv kosten cout coste",
  attack: "dmg att str pow dps angriff attaque ataque",
  health: "life armor armour leben vie vida",
  count: "units amount quantity qty spawns swarm",
  hitSeconds:
    "hitspeed hitrate hittime attackspeed atkspeed atkspd attackrate attacktime attackinterval interval cooldown reload firerate rateoffire",
  firstHitSeconds: "firsthit firsthitspeed firstattack loadtime windup",
  range: "reach rng distance attackradius",
  sight: "sightrange sightradius vision aggro aggrorange",
  speed: "spd move movement velocity",
  targets: "target targeting hitsair attacksair",
  flying: "fly flies flyer flier air airborne transport",
  splash: "splashradius splashrange aoe aoeradius area arearadius blast blastradius",
  radius: "size collision hitbox",
  mass: "weight",
  projectileSpeed: "projectile shotspeed bulletspeed missilespeed",
  lifetimeSeconds: "lifetime lifespan duration",
  towerPercent: "tower towerdamage crowntower",
  stunSeconds: "stun stunduration freeze freezeduration",
};

/** How much of the header is one of the column's names: 0 for none. */
function likeness(header: string, column: Column): number {
  const hints = Object.hasOwn(HINTS, column.key) ? HINTS[column.key].split(" ") : [];
  const names = [...spellingsOf(column), ...hints].filter(({ length }) => length > 1);
  const words = wordsOf(header).slice(0, 8);
  const runs = words.flatMap((_, from) =>
    words.slice(from).map((_word, n) => words.slice(from, from + n + 1).join("")),
  );
  const whole = plain(header);
  const lengths = names.map((name) => {
    if (runs.includes(name)) return name.length;
    if (name.length > 4 && (whole.startsWith(name) || whole.endsWith(name))) return name.length - 1;
    // Of short words, too many are a slip apart: "cost" and "set", or "range" and "image".
    const isSlip = !hints.includes(name) && whole[0] === name[0] && closest(whole, [name]) !== undefined;
    const letters = (word: string): string => [...word].sort().join("");
    return isSlip || (name.length > 3 && letters(whole) === letters(name)) ? name.length - 2 : 0;
  });
  return Math.max(0, ...lengths);
}

/** The columns that a header may stand for, the likeliest first. */
export function resembled(header: string, columns: readonly Column[]): Column[] {
  return columns
    .map((column) => ({ column, merit: likeness(header.slice(0, 100), column) }))
    .filter(({ merit }) => merit > 0)
    .sort((a, b) => b.merit - a.merit)
    .map(({ column }) => column);
}
