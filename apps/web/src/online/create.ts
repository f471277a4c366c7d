import type { MatchChoice } from "../setup/choice.ts";
import type { Hosting } from "../setup/hosting-fields.tsx";
import { ask } from "./api.ts";
import { CREATE } from "./operations.ts";
import { holdSeat } from "./tickets.ts";

const COUNTDOWN_SECONDS = 3;

/** Gives the route of the match. Throws a ServerError. */
export async function startOnline({ game, bots, ...choice }: MatchChoice, hosting: Hosting): Promise<string> {
  const turnSeconds = game.clock === undefined ? hosting.turnSeconds : null;
  const countdownSeconds = game.clock === undefined ? null : COUNTDOWN_SECONDS;
  const input = {
    ...choice,
    game: game.name,
    bots: [...bots],
    listed: hosting.isListed,
    turnSeconds,
    countdownSeconds,
  };
  return holdSeat((await ask(CREATE, { input })).createMatch);
}
