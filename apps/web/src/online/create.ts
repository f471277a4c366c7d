import type { MatchChoice } from "../setup/choice.ts";
import type { Hosting } from "../setup/hosting-fields.tsx";
import { ask } from "./api.ts";
import { CREATE } from "./operations.ts";
import { holdSeat } from "./tickets.ts";

const COUNTDOWN_SECONDS = 3;

/** Gives the route of the match. Throws a ServerError. */
export async function startOnline(choice: MatchChoice, deck: string[] | undefined, hosting: Hosting): Promise<string> {
  const { game, profile, bots, settings, source, seed } = choice;
  const hasFriend = bots.filter((bot) => bot === null).length > 1;
  const input = {
    profile,
    settings,
    seed,
    deck,
    game: game.name,
    bots: [...bots],
    cards: source !== null && "sheet" in source ? source.sheet : null,
    set: source !== null && "set" in source ? source.set : null,
    listed: hasFriend && hosting.isListed,
    turnSeconds: game.clock === undefined && hasFriend ? hosting.turnSeconds : null,
    countdownSeconds: game.clock === undefined ? null : COUNTDOWN_SECONDS,
  };
  return holdSeat((await ask(CREATE, { input })).createMatch);
}
