import { act, askBot, type Bot, decisionsFor, type Game, type Match, type Setup } from "@deckwright/engine";

/** Makes the function that plays one tick of a real-time match as `playOut` would. A null bot is a person's seat. */
export function botStepper(game: Game, setup: Setup, match: Match, bots: readonly (Bot | null)[]): () => void {
  const decisions = decisionsFor(game, setup, match);
  const botTicks = game.clock?.botTicks ?? 1;
  let ticks = 0;
  return (): void => {
    if (match.result() !== null) return;
    if (ticks++ % botTicks === 0) {
      const choices = bots.map((bot, seat) => bot && askBot(bot, decisions[seat], match));
      for (const [seat, action] of choices.entries()) if (action !== null) act(match, seat, action);
    }
    match.tick?.();
  };
}
