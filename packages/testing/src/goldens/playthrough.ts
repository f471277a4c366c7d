import {
  BotSeats,
  type CardInput,
  createRules,
  findBot,
  findGame,
  type Move,
  type Observer,
  overrunError,
  type RulesInput,
  randomPlay,
  Table,
} from "@deckwright/engine";

/** A match, as plain data. */
export interface Scenario extends RulesInput {
  readonly game: string;
  readonly seed: string;
  /** Repeated to fill the seats. Without them every seat plays at random. */
  readonly bots?: readonly string[];
  /** Moves that no bot makes, by the step that they come before. */
  readonly extraMoves?: Readonly<Record<number, Move>>;
}

/** So that a difference between two moves of a real-time match shows near its cause. */
const HASH_EVERY_TICKS = 200;

/** Plays the scenario, and tells it with a line for each move: its step, the hash after it, its seat and its words. */
export function playthrough(scenario: Scenario, cards: readonly CardInput[] | undefined, observe?: Observer): string {
  const { seed, bots, extraMoves = {} } = scenario;
  const game = findGame(scenario.game);
  const rules = createRules(game, { ...scenario, cards });
  const table = new Table(game, { rules, seed });
  const botOf = (_: unknown, seat: number): typeof randomPlay =>
    bots === undefined ? randomPlay : findBot(game, bots[seat % bots.length]);
  const seats = new BotSeats(table, Array.from({ length: rules.players }, botOf));
  if (observe !== undefined) table.match.events?.watch(observe, { viewer: "all" });

  const lines = [
    `${game.name}, rules version ${game.rulesVersion}, ${rules.players} players, seed ${seed}`,
    `Settings: ${Object.entries(rules.settings)
      .map(([key, value]) => `${key}=${value}`)
      .join(" ")}`,
    ...table.setup.decks.map((deck, seat) => `Deck ${seat}: ${deck.map((card) => rules.cards[card].id).join(" ")}`),
    "",
  ];
  let step = 0;
  const note = (words: string): void => {
    const hash = (table.match.hash() >>> 0).toString(16).padStart(8, "0");
    lines.push(`${String(step).padStart(5)}  ${hash}  ${words}`);
  };
  const play = (move: Move): void => {
    const words = `${"seat" in move ? `Seat ${move.seat}` : "Host"}: ${table.label(move)}`;
    const refusal = table.play(move);
    note(refusal === null ? words : `${words} (refused: ${refusal.code})`);
  };

  note("Start");
  for (; table.result() === null; step++) {
    if (step >= game.maxSteps(rules)) throw overrunError(game, rules);
    if (step > 0 && table.tick === step && step % HASH_EVERY_TICKS === 0) note("Time passes");
    if (step in extraMoves) play(extraMoves[step]);
    for (const move of seats.choose()) play(move);
    table.advance();
  }
  note("End");
  return `${lines.join("\n")}\n\nResult: ${JSON.stringify(table.result(), ["winners", "length", "ending", "measures"])}\n`;
}
