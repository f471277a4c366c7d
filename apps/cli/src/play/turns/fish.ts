import {
  type Action,
  askAction,
  FISH_CARDS,
  FISH_RANKS,
  type FishRules,
  type FishView,
  fishCardKeys,
  printable,
  quote,
  readFishAction,
} from "@deckwright/engine";
import { alignColumns } from "@deckwright/report/text";
import { withEmblem } from "../profiles.ts";
import { findSeat, hang, heading, type Presenter, type Scene, seatLetter } from "./presenter.ts";

type FishScene = Scene<FishView, FishRules>;

const RECALLED_ASKS = 20;

function playerLines({ view, names, colours, width }: FishScene): string[] {
  const rows = view.players.map(({ handSize, books, resigned }, seat) => [
    seatLetter(seat),
    colours.bold((seat === view.seat ? colours.cyan : String)(withEmblem(names[seat]))),
    resigned ? "resigned" : `hand ${handSize}`,
    `books ${books.length}`,
  ]);
  return alignColumns(rows, ["left", "left", "left", "left"]).flatMap((lead, seat) => {
    const books = view.players[seat].books.map((rank) => colours.yellow(`[${FISH_RANKS[rank].symbol}]`));
    return hang(`${lead}  `, books, width);
  });
}

function handLines(hand: readonly number[], { colours }: FishScene): string[] {
  const rows = FISH_RANKS.flatMap(({ symbol }, rank) => {
    const cards = hand.filter((card) => FISH_CARDS[card].rank === rank);
    return cards.length === 0 ? [] : [`  ${colours.green(symbol.padStart(2))}  ${cards.map(fishCardKeys).join("  ")}`];
  });
  return [colours.bold("Your hand"), ...rows];
}

function askLines({ view, names }: FishScene): string[] {
  if (view.asks.length === 0) return ["Nobody has asked yet."];
  return view.asks.slice(-RECALLED_ASKS).map(({ seat, asked, rank, count, lucky }) => {
    const answer = count > 0 ? `got ${count}` : lucky ? "fished one" : "missed";
    return printable(`  ${names[seat]} asked ${names[asked]} for ${FISH_RANKS[rank].plural}, and ${answer}`);
  });
}

function askableSeats({ choices }: FishScene): number[] {
  return [...new Set(choices.map(({ action }) => readFishAction(action).asked))];
}

function findRank(word: string): number {
  return FISH_RANKS.findIndex(({ symbol, name, plural }) => [symbol.toLowerCase(), name, plural].includes(word));
}

export const fishPresenter: Presenter<FishView, FishRules> = {
  help: () => [
    ["b 7", "Ask player b for sevens. The ranks are 2 to 10, j, q, k and a, and you must hold the one you ask for"],
    ["7", "The same, when only one player can be asked"],
    ["asks", `Recall the last ${RECALLED_ASKS} asks`],
  ],

  board(scene: FishScene): string[] {
    const { view, names, rules } = scene;
    const chances = `chances ${view.chancesLeft}/${rules.settings.chances}`;
    const turn = `Turn ${view.turnNumber}: ${printable(names[view.turn])}   ${chances}   stock ${view.stockSize}`;
    return [
      heading(view.winners === null ? turn : "The end", scene),
      ...playerLines(scene),
      ...(view.hand === null || view.winners !== null ? [] : handLines(view.hand, scene)),
    ];
  },

  hint(scene: FishScene): string {
    const seats = askableSeats(scene);
    const { symbol } = FISH_RANKS[readFishAction(scene.choices[0].action).rank];
    if (seats.length === 1)
      return `Ask ${printable(scene.names[seats[0]])} for a rank that you hold, such as "${symbol}".`;
    return `Ask a player (${seats.map(seatLetter).join(", ")}) for a rank that you hold, such as "${seatLetter(seats[0])} ${symbol}".`;
  },

  read(typed: readonly string[], scene: FishScene): Action | string {
    const words = typed.filter((word) => word !== "ask" && word !== "for");
    if (words.length === 0 || words.length > 2) return "Name one player and one rank.";
    // "a" is a player and a rank, so the order is settled by both words.
    const isReversed = words.length === 1 || (findRank(words[1]) < 0 && findSeat(words[1], scene.names) >= 0);
    const [rankWord, seatWord] = isReversed ? words : [words[1], words[0]];
    const rank = findRank(rankWord);
    if (rank < 0) return `There is no rank ${quote(rankWord)}. The ranks are 2 to 10, J, Q, K and A.`;
    const seats = askableSeats(scene);
    if (seatWord === undefined) return seats.length === 1 ? askAction(rank, seats[0]) : "Say whom you ask, too.";
    const seat = findSeat(seatWord, scene.names);
    return seat < 0 ? `There is no player ${quote(seatWord)}.` : askAction(rank, seat);
  },

  page: (word: string, scene: FishScene): string[] | null => (word === "asks" ? askLines(scene) : null),
};
