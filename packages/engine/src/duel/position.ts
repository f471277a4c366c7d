// A Duel that starts in the middle: from given hands, boards, health and mana.
import * as z from "zod/mini";
import type { Setup } from "../core/game.ts";
import { InputError } from "../core/input.ts";
import { Stream } from "../core/random.ts";
import { printable, quote, suggest } from "../core/wording.ts";
import { MAX_AMOUNT } from "./abilities/tree.ts";
import { tidy } from "./auras.ts";
import { type DuelCard, nounOf } from "./card.ts";
import type { DuelRules } from "./cards.ts";
import { Player } from "./player.ts";
import { type DuelSettings, fullHealth } from "./settings.ts";
import { DuelState } from "./state.ts";
import { proceed } from "./turns.ts";
import { enterPlay } from "./zones.ts";

/** A creature in play. What is left out is as its card has it, and it may attack if it is its owner's turn. */
export interface PlacedCreature {
  readonly card: string;
  readonly attack?: number;
  readonly health?: number;
  readonly ready?: boolean;
}

/** Cards are IDs. What is left out is empty, or as at the start of a match. */
export interface SeatPosition {
  readonly health?: number;
  readonly mana?: number;
  readonly hand?: readonly string[];
  readonly board?: readonly (string | PlacedCreature)[];
  /** In no order. Without it, the seat has the whole deck that it was dealt. */
  readonly deck?: readonly string[];
}

export interface DuelPosition {
  /** The seat to move, which has had its mana and its draw. The first if absent. */
  readonly turn?: number;
  /** One for each seat. */
  readonly players: readonly SeatPosition[];
}

function schemaOf({ players, settings, cards }: DuelRules): z.ZodMiniType<DuelPosition> {
  const whole = (min: number, max: number): z.ZodMiniOptional<z.ZodMiniType<number>> => {
    const error = `must be a whole number from ${min} to ${max}.`;
    return z.optional(z.int(error).check(z.gte(min, error), z.lte(max, error)));
  };
  const card = (fits: (found: DuelCard) => boolean, noun: string): z.ZodMiniType<string> => {
    const ids = cards.filter(fits).map(({ id }) => id);
    const error = ({ input }: { input: unknown }): string =>
      `is ${quote(input)}, which is no ${noun} of the set. ${suggest(String(input), ids)}`;
    return z.string({ error }).check(z.refine((id) => ids.includes(id), { error }));
  };
  const list = <T>(item: z.ZodMiniType<T>, most: number): z.ZodMiniOptional<z.ZodMiniType<T[]>> =>
    z.optional(z.array(item, "must be a list.").check(z.maxLength(most, `may hold ${most} cards at most.`)));
  const object = <S extends z.core.$ZodLooseShape>(shape: S): z.ZodMiniObject<S, z.core.$strict> =>
    z.strictObject(shape, `must be an object with only these keys: ${Object.keys(shape).join(", ")}.`);
  const held = card(({ type }) => type !== "keyword" && type !== "other", "card");
  const creature = object({
    card: card((found) => nounOf(found) === "creature", "creature"),
    attack: whole(0, MAX_AMOUNT),
    health: whole(1, MAX_AMOUNT),
    ready: z.optional(z.boolean("must be true or false.")),
  });
  const placed = z.pipe(
    z.transform((given: unknown) => (typeof given === "string" ? { card: given } : given)),
    creature,
  );
  const seatAt = (seat: number): z.ZodMiniType<SeatPosition> =>
    object({
      health: whole(1, fullHealth(settings, seat)),
      mana: whole(0, settings.maxMana),
      hand: list(held, settings.handLimit),
      board: list(placed, settings.boardLimit),
      deck: list(held, settings.deckSize),
    });
  const [first, ...others] = Array.from({ length: players }, (_, seat) => seatAt(seat));
  const error = `must list ${players} seats.`;
  const seats = z.pipe(
    z.array(z.unknown(), error).check(z.length(players, error)),
    z.tuple([first, ...others] as [typeof first]),
  );
  return object({ turn: whole(0, players - 1), players: seats });
}

/** Throws an InputError that names the place of what is impossible. */
export function checkPosition(input: unknown, rules: DuelRules): DuelPosition {
  const parsed = schemaOf(rules).safeParse(input);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const place = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  throw new InputError(`position${printable(place)} ${message}`.trim());
}

/** The round is the one in which the seat to move would have that much mana. */
export function stateAt(
  { rules, decks, seed }: Setup<DuelSettings, DuelCard>,
  { turn = 0, players: seats }: DuelPosition,
): DuelState {
  const { settings, cards } = rules;
  const positionOf = (id: string): number => cards.findIndex((card) => card.id === id);
  const players = seats.map(({ hand = [], deck }, seat) => {
    const held = deck?.map(positionOf) ?? decks[seat].slice();
    return new Player(seat, fullHealth(settings, seat), held, hand.map(positionOf), seed.stream(Stream.draw, seat));
  });
  const state = new DuelState(rules, players, seed.stream(Stream.effects));
  const firstMana = settings.startMana + (turn > 0 ? settings.laterSeatMana : 0);
  const round = Math.max(1, (seats[turn].mana ?? 0) - firstMana + 1);
  state.resume({
    turn,
    round,
    turnNumber: (round - 1) * rules.players + turn + 1,
    phase: state.isFree ? "play" : "attack",
    attacker: null,
  });
  for (const [seat, { health, mana, board = [] }] of seats.entries()) {
    const player = players[seat];
    player.health = health ?? player.maxHealth;
    player.mana = player.turnMana = mana ?? (seat === turn ? Math.min(settings.maxMana, firstMana) : 0);
    player.ready = seat === turn && state.set.hasModifiers;
    for (const given of board) {
      const placed = typeof given === "string" ? { card: given } : given;
      const creature = enterPlay(state, player, state.kinds[positionOf(placed.card)]);
      creature.attack = creature.ownAttack = placed.attack ?? creature.ownAttack;
      creature.health = placed.health ?? creature.health;
      creature.maxHealth = creature.ownHealth = Math.max(creature.ownHealth, creature.health);
      creature.ready = seat === turn && placed.ready !== false;
      creature.fresh = false;
    }
  }
  tidy(state);
  proceed(state);
  return state;
}
