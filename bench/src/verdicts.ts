// Holds Duel's estimates against figures that were found in other ways: direct swaps, and least squares on whole decks.
import {
  createRules,
  type Dealer,
  deal,
  duel,
  findBot,
  type Game,
  playOut,
  type Rules,
  Seed,
  Stream,
} from "@deckwright/engine";
import { Batch, createPlan, isOff, type Plan, type Run, type Runner, runPlan, summarise } from "@deckwright/lab";
import { frozenCards } from "./suites/matches.ts";

/** The estimates are held to the same standard under any bot, and this one is ten times as quick as `greedy`. */
const BOT = "random";
const RUNS = 200;
const GAMES = 10_000;
const SWAPS = 150_000;
const EDITS: Readonly<Record<string, object>> = {
  wolf: { cost: 1, attack: 7, health: 4 },
  bear: { attack: 0, health: 1 },
};
const SWAPPED = ["wolf", "bear", "bolt"];

const rules: Rules = createRules(duel, { cards: frozenCards(duel)?.map((card) => ({ ...card, ...EDITS[card.id] })) });
const cardRules = (duel as Game).cards as NonNullable<Game["cards"]>;
/** The same game with a dealer that promises nothing, so that the lab counts whole decks. */
const wholeDecks: Game = {
  ...duel,
  cards: { ...cardRules, dealer: (given): Dealer => cardRules.dealer(given).bind(null) },
};

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

async function play(game: Game, seed: string, games: number): Promise<{ plan: Plan; run: Run }> {
  const plan = createPlan(game, { ...rules }, { seed, bots: [BOT] });
  const batch = new Batch(game, plan);
  const runner: Runner = { lanes: 1, play: async (_, range) => ({ ...batch.playRange(range), busyMs: 0 }) };
  return { plan, run: await runPlan(game, plan, runner, { games }) };
}

/** Plays each deal twice: with a deck from the rest of the pool, and with one copy of the card in place of its first. */
function swapEffect(card: number): string {
  const copies = cardRules.dealer(rules).pool?.copies ?? [];
  const rest = copies.flatMap((count, other) => Array<number>(count - Number(other === card)).fill(other));
  const bots = [0, 1].map(() => findBot(duel, BOT));
  const gains = Array.from({ length: SWAPS }, (_, index) => {
    const [seed, seat] = [Seed.from("swaps").child(index), index % 2];
    const deck = seed
      .stream(Stream.deal, seat)
      .shuffle([...rest])
      .slice(0, Number(rules.settings.deckSize));
    const [without, within] = [deck, deck.with(0, card)].map((held) => {
      const setup = deal(duel as Game, rules, seed, seat === 0 ? [held] : [null, held]);
      const { winners } = playOut(duel, setup, (duel as Game).start(setup), bots);
      return winners.includes(seat) ? 100 / winners.length : 0;
    });
    // A random card of the whole pool would now and then be this very copy.
    return ((within - without) * rest.length) / (rest.length + 1);
  });
  const effect = mean(gains);
  return `${effect.toFixed(2)} ± ${(1.96 * Math.sqrt(mean(gains.map((gain) => (gain - effect) ** 2)) / SWAPS)).toFixed(2)}`;
}

const runs: { plan: Plan; run: Run }[] = [];
for (let seed = 0; seed < RUNS; seed++) runs.push(await play(duel, `${seed}`, GAMES));
const { effects: truths } = (await play(wholeDecks, "truth", RUNS * GAMES)).run;
const cards = [...truths.keys()];
const truthOf = (card: number): number => truths.get(card)?.effect ?? 0;
const estimatesOf = (card: number): number[] => runs.map(({ run }) => run.effects.get(card)?.effect ?? 0);
const varianceOf = (card: number): number => {
  const centre = mean(estimatesOf(card));
  return (mean(estimatesOf(card).map((effect) => (effect - centre) ** 2)) * RUNS) / (RUNS - 1);
};

console.log(`${RUNS} runs of ${GAMES} matches, against one of ${RUNS * GAMES} by least squares`);
for (const card of cards.filter((each) => SWAPPED.includes(rules.cards[each].id))) {
  const drawn = `${mean(estimatesOf(card)).toFixed(2)} ± ${(1.96 * Math.sqrt(varianceOf(card) / RUNS)).toFixed(2)}`;
  const whole = `${truthOf(card).toFixed(2)} ± ${(1.96 * (truths.get(card)?.standardError ?? 0)).toFixed(2)}`;
  console.log(`${rules.cards[card].id}: drawn cards ${drawn}, whole decks ${whole}, direct swaps ${swapEffect(card)}`);
}

const rowsAt = (band: number): (readonly { low: number | null; high: number | null; isOff: boolean }[])[] =>
  runs.map(({ plan, run }) =>
    summarise(duel, plan, run, band).cards.map((row) => ({ ...row, isOff: isOff(row.verdict) })),
  );
const covered = rowsAt(1.5).flatMap((rows) =>
  rows.map(({ low, high }, i) => Number((low ?? 0) <= truthOf(cards[i]) && truthOf(cards[i]) <= (high ?? 0))),
);
console.log(`Intervals that hold the true effect: ${percent(mean(covered))} of ${covered.length}`);
const wholeVariance = RUNS * mean([...truths.values()].map(({ standardError }) => standardError ** 2));
console.log(
  `Variance with whole decks, over that with drawn cards: ${(wholeVariance / mean(cards.map(varianceOf))).toFixed(2)}`,
);

// Moving the band plants cards just inside it. These runs' own mean is the sharpest truth that there is.
const sizes = cards.map((card) => Math.abs(mean(estimatesOf(card))));
const alarmsAt = (band: number): number =>
  mean(rowsAt(band).map((rows) => Number(rows.some((row, i) => row.isOff && sizes[i] <= band))));
console.log(`Runs that call any fair card strong or weak, with a band of 1.5: ${percent(alarmsAt(1.5))}`);
console.log(`The most, with the band's edge put at each card in turn: ${percent(Math.max(...sizes.map(alarmsAt)))}`);
