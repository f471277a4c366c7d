// What each client's matches take of the server's slots, memory and main thread.
import { getHeapStatistics } from "node:v8";
import { type Card, MAX_BOOSTED_SETS, memo, type Rules } from "@deckwright/engine";
import { ApiError, requireWithin } from "../api-error.ts";
import { Counts } from "../counts.ts";
import type { Limits } from "../limits.ts";

/** Answers for the matches that came back from the database, until one of their players is seen. */
export const NOBODY = "nobody";
/** How long one client's matches may run straight from a pulse. The rest wait for turns. */
const DIRECT_MS = 10;
/** The last tenth of slots and memory is kept for clients with fewer matches than this. */
const FEW_MATCHES = 10;
const OPEN_SHARE = 0.9;
/** A stall holds up everyone, so its client then rests this many times as long. */
const REST_FACTOR = 200;

const effectsOf = (card: Card): number =>
  "effects" in card && typeof card.effects === "string" ? card.effects.split(";").filter(Boolean).length : 0;
export const textLengthOf = (card: object): number =>
  "text" in card && typeof card.text === "string" ? card.text.length : 0;
const isBoosting = (card: Card): boolean => card.type === "mirror" && "keywords" in card && card.keywords !== "";

/** From the heap's growth with sets of 500 cards: each card compiled, and the rules as text in several caches. */
export const bytesOfRules = memo((rules: Rules): number => {
  const compiled = rules.cards.reduce((sum, card) => sum + 1500 + 600 * effectsOf(card) + 80 * textLengthOf(card), 0);
  // Clash compiles the set again for a mirror's boost.
  const copies = 1 + Math.min(MAX_BOOSTED_SETS, rules.cards.filter(isBoosting).length);
  return copies * compiled + 4 * JSON.stringify(rules).length;
});

export class Account {
  matches = 0;
  bytes = 0;
  /** What is left of this pulse's direct time. An overrun is carried over. */
  leftMs = DIRECT_MS;
  /** Matches with equal rules share them, so they count once. */
  readonly ruleUses = new Counts<Rules>();
  /** By the server's clock. */
  restsUntil = 0;

  constructor(readonly client: string) {}
}

/** A client is remembered only while it has a match or rests, and is never stored. */
export class Accounts {
  private readonly byClient = new Map<string, Account>();
  private matches = 0;
  private heldBytes = 0;
  private readonly maxBytes: number;

  constructor(private readonly limits: Limits) {
    this.maxBytes = Math.min(limits.matchBytes, Math.floor(getHeapStatistics().heap_size_limit / 2));
  }

  get bytes(): number {
    return this.heldBytes;
  }

  /** Whether there is room beside what is kept for clients with few matches. */
  get hasOpenRoom(): boolean {
    const openSlots = Math.ceil(this.limits.liveMatches * OPEN_SHARE);
    return this.matches < openSlots && this.heldBytes < this.maxBytes * OPEN_SHARE;
  }

  /** Throws LIMIT_EXCEEDED unless the client may have one more match. */
  requireRoom(client: string): void {
    const { liveMatches, liveMatchesPerClient } = this.limits;
    const own = this.byClient.get(client) ?? new Account(client);
    const advice = "Finish or cancel some";
    requireWithin(this.matches + 1, liveMatches, "live matches");
    requireWithin(this.heldBytes, this.maxBytes, "bytes of live matches");
    if (client !== NOBODY) {
      requireWithin(own.matches + 1, liveMatchesPerClient, `live matches from one client. ${advice}`);
      // The other half lets those that have begun grow.
      const half = Math.floor(this.limitOf(own) / 2);
      requireWithin(own.bytes, half, `bytes of one client's matches when it adds another. ${advice}`);
    }
    if (own.matches < FEW_MATCHES || this.hasOpenRoom) return;
    const kept = `The server is nearly full, and keeps what is left for clients with fewer than ${FEW_MATCHES} matches.`;
    throw new ApiError("LIMIT_EXCEEDED", kept);
  }

  /** Throws LIMIT_EXCEEDED while the client rests. */
  requireRested(client: string, now: number): void {
    const seconds = Math.ceil(((this.byClient.get(client)?.restsUntil ?? 0) - now) / 1000);
    if (seconds <= 0) return;
    const cause = "A hosted game had to be stopped in another of your matches";
    throw new ApiError("LIMIT_EXCEEDED", `${cause}. Try again in ${seconds} s.`);
  }

  rest(client: string, now: number): void {
    if (client !== NOBODY) this.of(client).restsUntil = now + REST_FACTOR * this.limits.callMilliseconds;
  }

  open(client: string, rules: Rules): Account {
    const account = this.of(client);
    this.count(account, rules, 1);
    return account;
  }

  close(account: Account, rules: Rules): void {
    this.count(account, rules, -1);
  }

  /** Says whether the account is still within its limit. */
  charge(account: Account, bytes: number): boolean {
    account.bytes += bytes;
    this.heldBytes += bytes;
    return account.bytes <= this.limitOf(account);
  }

  pulse(now: number): void {
    for (const account of this.byClient.values()) {
      account.leftMs = Math.min(account.leftMs + DIRECT_MS, DIRECT_MS);
      if (account.matches === 0 && now >= account.restsUntil) this.byClient.delete(account.client);
    }
  }

  private of(client: string): Account {
    const account = this.byClient.get(client) ?? new Account(client);
    this.byClient.set(client, account);
    return account;
  }

  private limitOf({ client }: Account): number {
    return client === NOBODY ? this.maxBytes : Math.min(this.limits.matchBytesPerClient, this.maxBytes);
  }

  private count(account: Account, rules: Rules, by: 1 | -1): void {
    const isFirstOrLast = account.ruleUses.change(rules, by) === (by === 1 ? 1 : 0);
    if (isFirstOrLast) this.charge(account, by * bytesOfRules(rules));
    account.matches += by;
    this.matches += by;
  }
}
