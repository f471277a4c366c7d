// Wraps users' games, matches and bots, so that every call into them has a time limit.
import {
  type Action,
  type Bot,
  type Decision,
  type Encoding,
  encodingOf,
  type Game,
  isReadOnly,
  type Match,
  type Refusal,
  type Result,
  type Viewer,
} from "@deckwright/engine";
import { CALLS, type Call, enter, isInCall, leave, limited, noted, siteOf } from "./calls.ts";
import { cardsThrough, copyOf } from "./guard.ts";
import type { UserModule } from "./user-module.ts";

type Sites = Readonly<Record<Call, number>>;

/** Each method is written out without closures, because a generic wrapper slows a fast game. */
class TimedMatch implements Match {
  constructor(
    private readonly match: Required<Match>,
    private readonly sites: Sites,
  ) {
    if (match.turn === undefined) (this as Match).turn = undefined;
    if (match.tick === undefined) (this as Match).tick = undefined;
    if (match.check === undefined) (this as Match).check = undefined;
    if (match.resign === undefined) (this as Match).resign = undefined;
    if (match.isOut === undefined) (this as Match).isOut = undefined;
    if (match.setDial === undefined) (this as Match).setDial = undefined;
  }

  get events(): Match["events"] {
    return this.match.events;
  }
  turn(): number {
    const entered = enter(this.sites.turn);
    try {
      return this.match.turn();
    } finally {
      leave(entered);
    }
  }
  tick(): void {
    const entered = enter(this.sites.tick);
    try {
      this.match.tick();
    } finally {
      leave(entered);
    }
  }
  actions(seat: number): readonly Action[] {
    const entered = enter(this.sites.actions);
    try {
      return this.match.actions(seat);
    } finally {
      leave(entered);
    }
  }
  check(seat: number, action: Action): Refusal | null {
    return noted(this.sites.check, () => this.match.check(seat, action));
  }
  label(seat: number, action: Action): string {
    return noted(this.sites.label, () => this.match.label(seat, action));
  }
  apply(seat: number, action: Action): void {
    const entered = enter(this.sites.apply);
    try {
      this.match.apply(seat, action);
    } finally {
      leave(entered);
    }
  }
  resign(seat: number): void {
    noted(this.sites.resign, () => this.match.resign(seat));
  }
  isOut(seat: number): boolean {
    return noted(this.sites.isOut, () => this.match.isOut(seat));
  }
  setDial(name: string, value: number): void {
    noted(this.sites.setDial, () => this.match.setDial(name, value));
  }
  view(viewer: Viewer): unknown {
    const entered = enter(this.sites.view);
    try {
      return this.match.view(viewer);
    } finally {
      leave(entered);
    }
  }
  copy(): Match {
    const copy = noted(this.sites.copy, () => this.match.copy());
    return copy === this.match ? this : timedMatch(copy, this.sites);
  }
  hash(): number {
    return noted(this.sites.hash, () => this.match.hash());
  }
  result(): Result | null {
    const entered = enter(this.sites.result);
    try {
      return this.match.result();
    } finally {
      leave(entered);
    }
  }
}

/** A bot that looks ahead is timed as a whole, and gets the game's own match with all its members. */
function timedMatch(match: Match, sites: Sites): Match {
  return isInCall() || Object(match) !== match ? match : new TimedMatch(match as Required<Match>, sites);
}

function timedEncoding(encoding: Encoding, sites: Sites): Encoding {
  return {
    fields: encoding.fields,
    actions: encoding.actions,
    observe: (view, numbers, seat) => noted(sites.observe, () => encoding.observe(view, numbers, seat)),
    indexOf: (action, seat) => noted(sites.indexOf, () => encoding.indexOf(action, seat)),
  };
}

export function timedBot(bot: Bot, module: UserModule): Bot {
  // A built-in bot has no limit, even if a user's game lists it as its own.
  if (isReadOnly(bot)) return bot;
  const [choosing, budgeting] = [siteOf(module, "choose"), siteOf(module, "withBudget")];
  const withBudget = bot.withBudget?.bind(bot);
  const budgeted = (iterations: number): Bot => limited(module, budgeting, () => withBudget?.(iterations) ?? bot);
  return {
    ...copyOf(bot),
    choose: (decision: Decision): Action | null => noted(choosing, () => bot.choose(decision)),
    withBudget: withBudget && ((iterations: number): Bot => timedBot(budgeted(iterations), module)),
  };
}

/** Takes a guarded game, whose functions are bound. */
export function timedGame(game: Game, module: UserModule): Game {
  const sites = Object.fromEntries(CALLS.map((call) => [call, siteOf(module, call)])) as Sites;
  const { checkSettings, checkPosition, encoding, maxSteps, start, guess, narrate } = game;
  const matchFrom = (site: number, make: () => Match): Match => timedMatch(noted(site, make), sites);
  return {
    ...game,
    cards:
      game.cards && cardsThrough(game.cards, (call, work) => limited(module, sites[call as Call] ?? sites.cards, work)),
    bots: game.bots?.map((bot) => timedBot(bot, module)),
    rollout: game.rollout && timedBot(game.rollout, module),
    earlierVersions: game.earlierVersions?.map((earlier) => timedGame(earlier, module)),
    checkSettings: checkSettings && ((settings) => limited(module, sites.checkSettings, () => checkSettings(settings))),
    checkPosition:
      checkPosition && ((given, rules) => limited(module, sites.checkPosition, () => checkPosition(given, rules))),
    encoding:
      encoding &&
      ((rules) =>
        timedEncoding(
          limited(module, sites.encoding, () => encodingOf(game, rules) as Encoding),
          sites,
        )),
    maxSteps: (rules) => noted(sites.maxSteps, () => maxSteps(rules)),
    start: (setup) => matchFrom(sites.start, () => start(setup)),
    guess: guess && ((view, rules, random) => matchFrom(sites.guess, () => guess(view, rules, random))),
    narrate: narrate && ((event, rules, names) => noted(sites.narrate, () => narrate(event, rules, names))),
  };
}
