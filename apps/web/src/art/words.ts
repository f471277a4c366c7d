import { BAT_WINGS, beast, blob, EARS, person } from "./beasts.ts";
import type { Gear } from "./look.ts";
import { COAT, DARK, type Figure, GOLD, PALE, place, shape, WHITE } from "./pen.ts";
import { BOLT, FLAKE, FLAME, THINGS } from "./things.ts";
import {
  ant,
  beetle,
  bird,
  CREST,
  crab,
  firefly,
  fish,
  fly,
  frog,
  lizard,
  moth,
  octopus,
  owl,
  serpent,
  snail,
  spider,
  swan,
  tortoise,
  wader,
} from "./wildlife.ts";
import { WORKS } from "./works.ts";

/** Hue, saturation and lightness. */
export type Hsl = readonly [number, number, number];
export type Subject = readonly [figure: Figure, coat?: Hsl];

/** Each key lists the words, with spaces between, that stand for its value. */
const table = <T>(rows: Record<string, T>): ReadonlyMap<string, T> =>
  new Map(Object.entries(rows).flatMap(([words, value]) => words.split(" ").map((word) => [word, value] as const)));

const BROWN: Hsl = [25, 45, 47];
const TAN: Hsl = [35, 60, 62];
const GREY: Hsl = [220, 14, 60];
const SLATE: Hsl = [235, 22, 44];
const SNOW: Hsl = [215, 45, 88];
const GREEN: Hsl = [105, 48, 50];
const FIRE: Hsl = [16, 92, 57];
const YELLOW: Hsl = [44, 95, 58];
const BLUE: Hsl = [205, 80, 58];
const FROST: Hsl = [195, 80, 74];
const VIOLET: Hsl = [275, 50, 62];
const CRIMSON: Hsl = [2, 75, 58];

export const FLIERS = table<Subject>({
  "bat vampire": [beast("pointed", "none", "fangs", 13, BAT_WINGS), VIOLET],
  "dragon drake wyvern demon": [beast("horns", "spiked", "fangs", 19, BAT_WINGS), CRIMSON],
  "wren sparrow robin finch bird": [bird("short", "cocked"), BROWN],
  "rook crow raven": [bird("long", "spread", COAT), SLATE],
  "magpie jay": [bird("short", "long", WHITE), SLATE],
  "woodpecker rooster hen chicken parrot": [bird("long", "cocked", WHITE, CREST), [150, 38, 42]],
  "kestrel hawk": [bird("hooked", "spread"), [22, 68, 55]],
  "falcon eagle griffin vulture": [bird("hooked", "spread", WHITE, shape("M44 26L30 16L56 15", DARK)), [212, 42, 58]],
  phoenix: [bird("hooked", "spread", GOLD, CREST), FIRE],
  "heron crane stork flamingo": [wader, [208, 36, 74]],
  "swan goose duck gull": [swan, SNOW],
  owl: [owl, BROWN],
  "gnat fly mosquito midge dragonfly": [fly(PALE), [175, 25, 55]],
  "bee wasp hornet": [fly(GOLD), YELLOW],
  firefly: [firefly, [12, 50, 52]],
  "moth butterfly fairy": [moth],
  "wisp ghost spirit wraith phantom": [THINGS.ghost, [165, 70, 62]],
  kite: [WORKS.kite, VIOLET],
});

export const WALKERS = table<Subject>({
  "mouse mice rat": [beast("wide", "thin", "whiskers", 14), [25, 14, 68]],
  "vole hamster shrew": [beast("round", "thin", "whiskers", 21), BROWN],
  "stoat weasel ferret": [beast("round", "bushy", "cheeks", 12), TAN],
  "squirrel chipmunk": [beast("tufted", "bushy", "whiskers", 15), [16, 60, 50]],
  "otter beaver monkey ape": [beast("round", "thick", "cheeks", 16), [20, 34, 46]],
  "badger skunk raccoon panda": [beast("round", "puff", "stripes", 24), [225, 12, 44]],
  mole: [beast("none", "none", "digger", 24), [270, 12, 46]],
  fox: [beast("pointed", "bushy", "cheeks"), [24, 92, 56]],
  vixen: [beast("tufted", "bushy", "cheeks", 14), [6, 72, 55]],
  "wolf wolves werewolf jackal": [beast("pointed", "bushy", "fangs", 21), GREY],
  "hound dog": [beast("floppy", "thick", "cheeks", 19), [22, 42, 52]],
  "pup puppy cub": [beast("floppy", "puff", "soft", 13), [40, 72, 70]],
  "cat lynx tiger panther leopard": [beast("tufted", "thick", "whiskers"), TAN],
  lion: [beast("mane", "thick", "soft", 21), [36, 82, 58]],
  "hare rabbit bunny": [beast("long", "puff", "whiskers", 16), TAN],
  "bear yeti": [beast("round", "none", "soft", 29), [22, 48, 40]],
  "boar pig hog": [beast("pointed", "none", "tusks", 26), [12, 32, 46]],
  "ram goat sheep": [beast("curls", "puff", "soft", 23), [35, 25, 78]],
  "ox oxen bull cow minotaur": [beast("horns", "thin", "snout", 26), [28, 52, 56]],
  charger: [beast("horns", "thick", "snout", 28), [20, 30, 48]],
  "bison buffalo yak": [beast("horns", "none", "snout", 30, EARS.mane), [16, 36, 38]],
  "stag deer elk moose": [beast("antlers", "puff", "soft", 16), [26, 58, 54]],
  "horse unicorn rhino": [beast("spike", "bushy", "snout"), SNOW],
  kelpie: [beast("pointed", "thick", "snout", 22, EARS.mane), [185, 45, 52]],
  "elephant mammoth": [beast("wide", "none", "trunk", 27), GREY],
  "ant termite": [ant, [8, 62, 52]],
  "beetle bug scarab": [beetle, [180, 60, 46]],
  spider: [spider, [285, 28, 50]],
  "crab lobster scorpion": [crab, [8, 80, 60]],
  "snail slug": [snail, [32, 70, 58]],
  "tortoise turtle": [tortoise, [130, 32, 44]],
  "toad frog": [frog, [78, 45, 48]],
  "newt lizard gecko crocodile": [lizard, [165, 48, 46]],
  salamander: [lizard, FIRE],
  "viper snake serpent cobra worm": [serpent(""), GREEN],
  eel: [serpent(shape("M56 12L82 14L74 26L90 36L78 44L84 58L56 60", GOLD)), [200, 65, 50]],
  "wyrm hydra": [serpent(place(BAT_WINGS, 50, 42) + place(EARS.horns, 46, 36, 0.75)), [262, 40, 58]],
  "fish pike shark trout salmon whale": [fish, [160, 38, 48]],
  "octopus cuttle squid kraken jellyfish": [octopus, [325, 60, 64]],
  "goblin orc imp gremlin": [person("ears", COAT), GREEN],
  "troll ogre giant monster": [blob("horns", "M20 84Q12 22 50 22Q88 22 80 84Q50 96 20 84")],
  "skeleton zombie lich skull bone death": [THINGS.skull, GREY],
  "robot mech machine automaton drone": [WORKS.robot, GREY],
  "golem gargoyle": [THINGS.rock, GREY],
});

export const BUILDINGS = table<Subject>({
  scarecrow: [WORKS.scarecrow, CRIMSON],
  "hive nest": [WORKS.hive, YELLOW],
  "ballista crossbow": [WORKS.ballista, GREEN],
  "trebuchet catapult": [WORKS.catapult, [30, 52, 52]],
  "cannon mortar turret gun": [WORKS.cannon, SLATE],
  "kiln furnace oven": [WORKS.kiln, [14, 58, 54]],
  "hut house barracks": [WORKS.hut],
  "tent camp": [WORKS.tent],
  "tower wall": [WORKS.tower, GREY],
  "castle fort fortress": [WORKS.castle, VIOLET],
});

export const NATURE = table<Subject>({
  "oak tree treant forest": [THINGS.tree, GREEN],
  "hedge bush": [THINGS.hedge, [135, 45, 42]],
  "sapling sprout seed": [THINGS.sprout, GREEN],
  "nettle leaf fern ivy": [THINGS.nettle, [125, 45, 48]],
  "thistle cactus": [THINGS.thistle, [295, 58, 62]],
  "flower rose bloom lily": [THINGS.flower, [340, 80, 70]],
  reed: [THINGS.reed, BROWN],
  "acorn nut": [THINGS.acorn, [32, 68, 58]],
  "mushroom fungus spore": [THINGS.mushroom, CRIMSON],
  "thorn bramble vine": [THINGS.thorns, [95, 42, 42]],
  "bark log wood": [THINGS.log, BROWN],
  "forage berry harvest": [THINGS.berries, [345, 72, 55]],
  "litter pack paw": [THINGS.paw, TAN],
  "fire flame ember blaze inferno lava": [THINGS.flame, FIRE],
  "spark star sun light": [THINGS.star, [28, 95, 58]],
  "static shock zap bolt": [THINGS.bolt, YELLOW],
  "lightning thunder storm cloud": [THINGS.storm, [245, 28, 62]],
  "hail snow blizzard": [THINGS.hail, FROST],
  "ice frost freeze crystal": [THINGS.ice, FROST],
  "rock stone boulder meteor quake": [THINGS.rocks, [28, 22, 62]],
  "flood wave water tide rain": [THINGS.wave, BLUE],
  "wind gale gust tornado": [THINGS.wind, [170, 55, 76]],
  "hole pit void": [THINGS.hole, BROWN],
  "wither blight decay curse": [THINGS.wilt, [290, 22, 52]],
  "potion poison brew": [THINGS.potion],
  "heal heart mend": [THINGS.heart, [348, 82, 64]],
  "mirror echo": [WORKS.mirror, FROST],
});

export const PEOPLE = table<Subject>({
  "knight soldier warrior paladin guard warden lancer": [person("helm")],
  "wizard mage witch sorcerer": [person("wizard")],
  "rogue thief assassin monk priest healer reaper": [person("hood", "#c68a5e")],
  "archer ranger hunter scout slinger pirate": [person("cap", "#dba273")],
  "king queen prince princess lord": [person("crown")],
});

export const HELD = table<Gear>({
  "warden guard shield paladin": "shield",
  "archer ranger hunter bow": "bow",
  "slinger lobber": "sling",
  "lancer spear": "lance",
  reaper: "scythe",
  "knight soldier warrior sword rogue assassin pirate": "sword",
  "wizard mage witch sorcerer keeper": "staff",
  "healer priest": "herb",
  "drumming drummer": "drum",
  "archive scholar": "book",
  "thieving thief": "coin",
  "crowned royal": "crown",
});

/** Words that colour a creature, and put a badge beside it. */
export const ELEMENTS = table<readonly [badge: string, coat?: Hsl]>({
  "fire flame ember forge lava": [FLAME.replace(COAT, GOLD), FIRE],
  "ice frost snow": [FLAKE, SNOW],
  "storm thunder lightning": [BOLT],
  "shadow dark night": ["", SLATE],
  "gold golden": ["", YELLOW],
  "red blood": ["", CRIMSON],
  "blue sea": ["", BLUE],
  green: ["", GREEN],
});

/** The last word that the table knows, as English puts the noun last. A compound counts by either end. */
export function lookUp<T>(
  known: ReadonlyMap<string, T>,
  words: readonly string[],
  inCompounds: boolean = false,
): T | undefined {
  for (const word of [...words].reverse()) {
    const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
    if (inCompounds) for (let cut = 4; cut <= 9; cut++) forms.push(word.slice(0, cut), word.slice(-cut));
    const form = forms.find((candidate) => known.has(candidate));
    if (form !== undefined) return known.get(form);
  }
  return undefined;
}
