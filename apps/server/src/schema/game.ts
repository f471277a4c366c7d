import { botNames, defaultBotName, type Game as EngineGame } from "@deckwright/engine";
import { ID, Int, ObjectType } from "type-graphql";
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
}

@ObjectType("Preset", { description: "A named group of settings." })
class Preset {
  @Always(() => String, "What `preset` takes.")
  readonly name!: string;

  @Always(() => Json, "The settings that it changes, by key.")
  readonly settings!: object;
}

@ObjectType("Game", { description: "A game that this server hosts." })
export class Game {
  @Always(() => String, "What `game` arguments take: clash, duel, fish, or a hosted module's name.")
  readonly name: string;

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

  constructor(game: EngineGame) {
    this.name = game.name;
    this.rulesVersion = game.rulesVersion;
    this.minPlayers = game.players.min;
    this.maxPlayers = game.players.max;
    this.tickMs = game.clock?.tickMs ?? null;
    this.takesCards = game.cards !== undefined;
    this.settings = Object.entries(game.settings ?? {}).map(([name, setting]) => ({ ...setting, name }));
    this.presets = Object.entries(game.presets ?? {}).map(([name, settings]) => ({ name, settings }));
    this.bots = botNames(game);
    this.defaultBot = defaultBotName(game);
  }
}
