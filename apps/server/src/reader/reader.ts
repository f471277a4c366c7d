import { createHash } from "node:crypto";
import {
  games as builtInGames,
  createRules,
  type Film,
  filmOf,
  type Game,
  InputError,
  lastSetRead,
  type Rules,
  type RulesInput,
} from "@deckwright/engine";
import { modulesOf } from "@deckwright/runners";
import type { Sheet } from "@deckwright/sheets";
import { LRUCache } from "lru-cache";
import { requireWithin, TooLongToRead } from "../api-error.ts";
import type { Clock } from "../clock.ts";
import type { Limits } from "../limits.ts";
import { textLengthOf } from "../rooms/accounts.ts";
import { readSheetHere, type SheetSource } from "../rooms/rule-book.ts";
import { HEAP_MB, moduleHashesOf, Overdue, TimedPool } from "../timed-pool.ts";
import type { DocumentTask, Invalid, Outcome, PlaybackTask, RulesTask, SheetOutcome, SheetTask } from "./worker.ts";

const CACHED_SHEETS = 8;
/** Characters of printed text that are not worth a thread. The built-in set has fewer. */
const QUICK_TEXT = 5000;

function unwrap<T>(outcome: Outcome<T>): T {
  if ("problem" in outcome) throw new InputError(outcome.problem);
  return outcome.value;
}

/** A thread for what would hold up ticks: sheets, cards' text, replays and large documents. Clients take turns. */
export class Reader implements SheetSource {
  private readonly pool: TimedPool;
  /** So that a sheet which is sent again, or under many aliases, is read once. */
  private readonly sheets = new LRUCache<string, Outcome<SheetOutcome>>({ max: CACHED_SHEETS });

  constructor(
    games: readonly Game[],
    dist: URL,
    clock: Clock,
    private readonly limits: Pick<Limits, "readSeconds">,
  ) {
    const worker = new URL("reader-worker.js", dist);
    this.pool = new TimedPool({ worker, games, clock, minThreads: 0, maxThreads: 1, seconds: limits.readSeconds });
  }

  async sheet(game: Game, text: string, maxCards: number, client: string): Promise<Sheet> {
    // A game that is only an object cannot be sent to a thread.
    if (modulesOf(game) === null) return readSheetHere.sheet(game, text, maxCards, client);
    const task: SheetTask = { game: game.name, modules: moduleHashesOf(game), text, maxCards };
    const key = createHash("sha256").update(`${game.name} ${maxCards} `).update(text).digest("base64");
    const outcome = this.sheets.get(key) ?? (await this.run<SheetOutcome>(client, task));
    this.sheets.set(key, outcome);
    const sheet = unwrap(outcome);
    if (typeof sheet === "number") requireWithin(sheet, maxCards, "cards in a sheet");
    return sheet as Sheet;
  }

  /** Reading printed text is most of the work of making rules, so the thread does that part first. */
  async rules(game: Game, input: RulesInput, client: string): Promise<Rules> {
    const characters = (input.cards ?? []).reduce((sum, card) => sum + textLengthOf(card), 0);
    if (characters <= QUICK_TEXT || !builtInGames.includes(game)) return createRules(game, input);
    const task: RulesTask = { game: game.name, modules: [], input };
    Object.assign(lastSetRead, unwrap(await this.run<typeof lastSetRead>(client, task)));
    const rules = createRules(game, input);
    // From here on the readings stay with these cards, whatever set is read next.
    game.cards?.readings?.(rules.cards);
    return rules;
  }

  /** Throws an InputError or an ApiError. */
  async playback(game: Game, replay: string, client: string): Promise<Film> {
    if (modulesOf(game) === null) return filmOf(game, replay);
    const task: PlaybackTask = { game: game.name, modules: moduleHashesOf(game), replay };
    return unwrap(await this.run<Film>(client, task));
  }

  /** The document's first fault, if any. */
  async validate(task: DocumentTask, client: string): Promise<Invalid | null> {
    return unwrap(await this.run<Invalid | null>(client, task));
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async run<T>(client: string, task: object): Promise<Outcome<T>> {
    try {
      return await this.pool.run(client, task);
    } catch (error) {
      if (!(error instanceof Overdue) && (error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY")
        throw error;
      throw new TooLongToRead(`${this.limits.readSeconds} seconds and ${HEAP_MB} MB`);
    }
  }
}
