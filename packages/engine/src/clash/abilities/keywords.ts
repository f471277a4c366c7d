import { counted } from "../../core/wording.ts";
import type { ClashCardType } from "../cards.ts";
import { DURATION, type Figures, type Form, type KeywordName, POINTS, percent, tiles, whole } from "./tree.ts";

interface KeywordRule {
  readonly form: Form;
  readonly example: string;
  /** The types of card that may have it. */
  readonly types: readonly ClashCardType[];
  /** A sentence, without its full stop. */
  describe(figures: Figures, isSpell: boolean): string;
}

const TROOPS: readonly ClashCardType[] = ["troop", "token"];
const LAID: readonly ClashCardType[] = [...TROOPS, "building"];
const FIGHTERS: readonly ClashCardType[] = [...LAID, "tower", "king"];

function bare(name: KeywordName, types: readonly ClashCardType[], sentence: string): KeywordRule {
  return { form: [], example: name, types, describe: () => sentence };
}

export const KEYWORDS: Readonly<Record<KeywordName, KeywordRule>> = {
  jump: bare("jump", TROOPS, "Crosses the river anywhere"),
  anywhere: bare("anywhere", LAID, "May be laid on any free land"),
  heavy: bare("heavy", FIGHTERS, "Cannot be pushed back"),
  kamikaze: bare("kamikaze", LAID, "Dies with its first hit"),
  spin: bare("spin", FIGHTERS, "Its splash is centred on itself"),
  decay: bare("decay", LAID, "Its health runs down over its lifetime"),
  stealth: {
    form: [DURATION],
    example: "stealth 2s",
    types: LAID,
    describe: ({ seconds }) => `Cannot be targeted until it attacks, and hides again ${seconds} s after`,
  },
  charge: {
    form: [POINTS, "after", tiles(0.1, 40)],
    example: "charge 500 after 3",
    types: TROOPS,
    describe: ({ amount, tiles }) =>
      `After walking ${counted(tiles, "tile")} it charges at double speed, and hits at once for ${amount}`,
  },
  dash: {
    form: [POINTS, "from", tiles(0, 40), "to", tiles(0.1, 40, "toTiles")],
    example: "dash 400 from 3 to 6",
    types: TROOPS,
    describe: ({ amount, tiles, toTiles }) =>
      `Leaps unhurt at a target ${tiles} to ${counted(toTiles, "tile")} away, and hits it for ${amount}`,
  },
  ramp: {
    form: [POINTS, "after", DURATION],
    example: "ramp 150 after 2s",
    types: FIGHTERS,
    describe: ({ amount, seconds }) => `Hits for ${amount} after ${seconds} s on one target`,
  },
  multi: {
    form: [whole(2, 10)],
    example: "multi 2",
    types: FIGHTERS,
    describe: ({ amount }) => `Shares ${amount} hits at a time among the nearest targets`,
  },
  chain: {
    form: [whole(2, 30), "within", tiles(0.1, 20)],
    example: "chain 3 within 4",
    types: FIGHTERS,
    describe: ({ amount, tiles }) =>
      `A hit jumps on to the nearest enemy within ${counted(tiles, "tile")}, and strikes ${amount} in all`,
  },
  pierce: {
    form: [tiles(0.1, 40)],
    example: "pierce 7",
    types: [...FIGHTERS, "spell"],
    describe: ({ tiles }, isSpell) =>
      `${isSpell ? "Rolls from your half" : "Its shot flies straight"} for ${counted(tiles, "tile")}, and hits each enemy in its path`,
  },
  biggest: {
    form: [whole(1, 30)],
    example: "biggest 3",
    types: ["spell"],
    describe: ({ amount }) => `Strikes only the ${amount === 1 ? "enemy" : `${amount} enemies`} with the most health`,
  },
  boost: {
    form: [percent(200)],
    example: "boost 10%",
    types: ["mirror"],
    describe: ({ amount }) => `What it deploys has ${amount}% more damage and health`,
  },
};
