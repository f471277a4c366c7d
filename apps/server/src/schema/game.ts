import { botNames, defaultBotName, type Game as EngineGame } from "@deckwright/engine";
import { ID, Int, ObjectType } from "type-graphql";
import type { RuleBook } from "../rooms/rule-book.ts";
import { Always, Json, Maybe } from "./fields.ts";

@ObjectType("Profile", { description: "A ready-made name and emblem for a player to go by." })
export class Profile {
  @Always(() => ID, "What `profile` arguments take.")
  readonly id!: string;

  @Always(() => String, "Such as Fox.")
  readonly name!: string;

  @Always(() => String, "One emoji.")
  readonly emblem!: string;
}

@ObjectType("Setting", { description: "A rule that a match's creator may change." })
class Setting {
  @Always(() => String, "Its key in `settings`.")
  readonly name!: string;

  @Always(() => String, "What it means.")
  readonly about!: string;

  @Always(() => String, 'The values that it takes, completing "must be …".')
  readonly expects!: string;

  @Always(() => Json, "Its value when none is given: a number, a string or a boolean.")
  readonly default!: unknown;

  @Maybe(() => [Json], "Every value that it takes, if they are few enough for a menu.")
  readonly choices?: readonly unknown[];
}

@ObjectType("Preset", { description: "A named group of settings." })
class Preset {
  @Always(() => String, "What `preset` takes.")
  readonly name!: string;

  @Always(() => Json, "The settings that it changes, by key.")
  readonly settings!: object;
}

@ObjectType("Ending", { description: "A way for a match to end." })
class Ending {
  @Always(() => String, "What `Match.ending` gives.")
  readonly name!: string;

  @Always(() => String, 'Completes "decided by …".')
  readonly label!: string;
}

@ObjectType("Game", { description: "A game that this server hosts." })
export class Game {
  @Always(() => String, "What `game` arguments take: clash, duel, fish, or a hosted module's name.")
  readonly name: string;

  @Always(() => String, "What people call it.")
  readonly title: string;

  @Always(() => Int, "Rises whenever the same setup and actions would play differently.")
  readonly rulesVersion: number;

  @Always(() => Int, "The fewest seats of a match.")
  readonly minPlayers: number;

  @Always(() => Int, "The most seats of a match.")
  readonly maxPlayers: number;

  @Maybe(() => Int, "The milliseconds of one tick. Null in a game of turns.")
  readonly tickMs: number | null;

  @Always(() => Boolean, "Whether a match may have its own `cards` and `decks`.")
  readonly takesCards: boolean;

  @Always(() => [Setting], "What `settings` may hold.")
  readonly settings: Setting[];

  @Always(() => [Preset], "What `preset` may name.")
  readonly presets: Preset[];

  @Always(() => [String], "The bots that can take a seat. `search` also takes a budget, as in `search:200`.")
  readonly bots: string[];

  @Always(() => String, "The bot that `fillSeats` uses when none is named.")
  readonly defaultBot: string;

  @Always(() => [String], "What `set` may name, the default first: the operator's sets, and then `built-in`.")
  readonly sets: string[];

  @Always(() => [Ending], "The ways that it can end.")
  readonly endings: Ending[];

  @Always(() => Json, 'What a hosted game declares of the fields of its `view`, such as {"tower": "cards"}.')
  readonly viewFields: object;

  constructor(game: EngineGame, book: RuleBook) {
    this.name = game.name;
    this.title = game.title ?? game.name.charAt(0).toUpperCase() + game.name.slice(1);
    this.sets = book.setNames(game);
    this.endings = Object.entries(game.endings ?? {}).map(([name, { label }]) => ({ name, label }));
    this.viewFields = game.viewFields ?? {};
    this.rulesVersion = game.rulesVersion;
    this.minPlayers = game.players.min;
    this.maxPlayers = game.players.max;
    this.tickMs = game.clock?.tickMs ?? null;
    this.takesCards = game.cards !== undefined;
    this.settings = Object.entries(game.settings ?? {}).map(([name, setting]) => ({ ...setting, name }));
    this.presets = Object.entries(game.presets ?? {}).map(([name, settings]) => ({ name, settings }));
    this.bots = botNames(book.withBots(game));
    this.defaultBot = defaultBotName(game);
  }
}
