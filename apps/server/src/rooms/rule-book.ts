import {
  type Card,
  createRules,
  findBot,
  type Game,
  InputError,
  quote,
  type Rules,
  type RulesInput,
  suggest,
} from "@deckwright/engine";
import type { Coverage } from "@deckwright/lab";
import { builtInSheet, readSheet, type Sheet } from "@deckwright/sheets";
import { LRUCache } from "lru-cache";
import { requireWithin } from "../api-error.ts";
import type { Limits } from "../limits.ts";
import { bytesOfRules } from "./accounts.ts";

/** The rules as a client asks for them. */
export interface RulesRequest {
  readonly players?: number | null;
  readonly preset?: string | null;
  readonly settings?: unknown;
  /** The text of a sheet. */
  readonly cards?: string | null;
  /** The name of one of the server's sets. */
  readonly set?: string | null;
  /** Who asks, so that the server can be shared out. */
  readonly client?: string;
}

export interface OfferedSet {
  readonly game: string;
  readonly name: string;
  readonly cards: readonly Card[];
  readonly coverage?: Coverage;
}

/** What the operator adds to the games. */
export interface Offers {
  /** A game's first is its default. */
  readonly sets?: readonly OfferedSet[];
  /** Games with the operator's bots in them. They only think: matches are played by the games themselves. */
  readonly lineups?: readonly Game[];
}

export const BUILT_IN_SET = "built-in";

export interface SheetSource {
  /** Throws an InputError or an ApiError. */
  sheet(game: Game, text: string, maxCards: number, client: string): Promise<Sheet>;
  /** What `createRules` gives. Throws an InputError or an ApiError. */
  rules(game: Game, input: RulesInput, client: string): Promise<Rules>;
}

/** On the caller's own thread. */
export const readSheetHere: SheetSource = {
  async sheet(game: Game, text: string, maxCards: number): Promise<Sheet> {
    const sheet = await readSheet(game, new TextEncoder().encode(text), "cards");
    requireWithin(sheet.cards.length, maxCards, "cards in a sheet");
    return sheet;
  },
  rules: async (game: Game, input: RulesInput): Promise<Rules> => createRules(game, input),
};

export interface Reading {
  readonly rules: Rules;
  /** Null for one of the server's sets. */
  readonly sheet: Sheet | null;
  /** What a simulation must know of the cards that were not read in full. */
  readonly coverage?: Coverage;
}

const CACHED_RULES = 100;
const CACHED_RULES_BYTES = 32_000_000;

function checkSettings(settings: unknown): RulesInput["settings"] {
  if (settings === null || settings === undefined) return undefined;
  if (typeof settings === "object" && !Array.isArray(settings)) return settings as RulesInput["settings"];
  throw new InputError('settings must be an object, such as {"startElixir": 7}.');
}

/** The games that this server hosts, and checked rules for them. */
export class RuleBook {
  /** Cards are compiled once for each rules object, so equal rules share one. */
  private readonly shared = new LRUCache<string, Rules>({
    max: CACHED_RULES,
    maxSize: CACHED_RULES_BYTES,
    sizeCalculation: bytesOfRules,
  });

  constructor(
    readonly games: readonly Game[],
    private readonly source: SheetSource = readSheetHere,
    private readonly offers: Offers = {},
  ) {
    // Read now, as the first match of each game would otherwise hold up every other.
    for (const game of games) builtInSheet(game);
  }

  /** Throws an InputError. */
  game(name: string): Game {
    const game = this.games.find((hosted) => hosted.name === name);
    if (game !== undefined) return game;
    const names = this.games.map((hosted) => hosted.name);
    throw new InputError(`This server has no game ${quote(name)}. ${suggest(name, names)}`);
  }

  /** The game with every bot that may take a seat in it. */
  withBots(game: Game): Game {
    const isSame = ({ name, rulesVersion }: Game): boolean => name === game.name && rulesVersion === game.rulesVersion;
    return this.offers.lineups?.find(isSame) ?? game;
  }

  /** The default comes first. */
  setNames(game: Game): string[] {
    const hasOwn = (builtInSheet(game) ?? game.cards?.defaults) !== undefined;
    return [...this.offeredSets(game).map(({ name }) => name), ...(hasOwn ? [BUILT_IN_SET] : [])];
  }

  /** Throws an InputError or an ApiError. */
  async read(game: Game, request: RulesRequest = {}, maxCards = Number.POSITIVE_INFINITY): Promise<Reading> {
    const { players, preset, settings, cards, set, client = "" } = request;
    if (typeof cards === "string" && typeof set === "string") throw new InputError("Give cards or set, not both.");
    const sheet = typeof cards === "string" ? await this.source.sheet(game, cards, maxCards, client) : null;
    const chosen = sheet ?? this.setOf(game, set);
    const input = {
      players: players ?? undefined,
      preset: preset ?? undefined,
      settings: checkSettings(settings),
      cards: chosen?.cards,
    };
    const rules = await this.check(game, input, client);
    return { rules, sheet, coverage: chosen?.coverage };
  }

  /** Throws an InputError or an ApiError. */
  async check(game: Game, input: RulesInput, client: string): Promise<Rules> {
    const key = JSON.stringify([game.name, game.rulesVersion, input]);
    const own = this.shared.get(key) ?? (await this.source.rules(game, input, client));
    // Equal rules may have come meanwhile.
    const rules = this.shared.get(key) ?? own;
    this.shared.set(key, rules);
    return rules;
  }

  private offeredSets(game: Game): OfferedSet[] {
    return (this.offers.sets ?? []).filter((set) => set.game === game.name);
  }

  private setOf(game: Game, name?: string | null): Pick<OfferedSet, "cards" | "coverage"> | undefined {
    const offered = this.offeredSets(game).find((set) => set.name === (name ?? set.name));
    if (offered !== undefined) return offered;
    if (typeof name !== "string" || name === BUILT_IN_SET) return builtInSheet(game);
    throw new InputError(
      `This server has no set ${quote(name)} for ${game.name}. ${suggest(name, this.setNames(game))}`,
    );
  }
}

/** Only a name that the game has registered passes, so a client can never make the server load code. */
export function checkBot(game: Game, name: string, limits: Pick<Limits, "botBudget">): string {
  requireWithin(Number(/:(\d+)$/.exec(name)?.[1] ?? 0), limits.botBudget, "iterations in a bot's budget");
  findBot(game, name);
  return name;
}
