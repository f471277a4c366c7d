// Decks of the built-in sets, to play as they are or to start from. Each game's are about even with each other, so
// check a change with `sim --decks`.
import { BUILT_IN_SET } from "../setup/choice.ts";
import type { Deck } from "./deck.ts";

const COPIES: Readonly<Record<string, number>> = { clash: 1, duel: 2 };

function deck(game: string, name: string, about: string, ids: string): Deck {
  const cards = ids.split(" ").flatMap((id) => Array<string>(COPIES[game]).fill(id));
  return { id: name.toLowerCase().replaceAll(" ", "-"), game, name, about, cards, set: BUILT_IN_SET };
}

export const READY_MADE: readonly Deck[] = [
  deck(
    "clash",
    "Slow March",
    "Send the tortoise first, and shoot from behind its shell.",
    "tortoise heron hydra harpooner kilnkeeper stoats rockfall hail",
  ),
  deck(
    "clash",
    "Gate Crashers",
    "Cheap cards bring the boar round again and again.",
    "boar mice wisp slingers stoats warden reaper hail",
  ),
  deck(
    "clash",
    "Storm Front",
    "Fly over their ground troops, with the kite in the lead.",
    "kite rooks moth pollen warden slingers digger stoats",
  ),
  deck(
    "clash",
    "Long Siege",
    "Hold your half, and let the trebuchet reach their tower.",
    "trebuchet lens lobber harpooner badger ants slingers hail",
  ),
  deck(
    "duel",
    "Wildfire",
    "Ember. Strike early, and burn whatever stands in the way.",
    "wren ram fox drake phoenix hare stoker imp poker spark bolt brew tailwind drummer otter",
  ),
  deck(
    "duel",
    "Undertow",
    "Tide. Freeze, bounce and trap until they run dry.",
    "troll gull seal kelpie squid rain curse snare rime sinkhole bolt firefly pike owl falcon",
  ),
  deck(
    "duel",
    "The Pack",
    "Grove. Fill the board with Beasts, and make them all bigger.",
    "elder hedgehog mammoth bloom vole mole fox ram otter vixen wolf stag litter thorns bat",
  ),
];
