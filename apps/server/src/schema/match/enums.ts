import type { MatchStatus } from "../../rooms/room.ts";
import type { ClockKind, Closure, Custom } from "../../store/records.ts";
import { enumOf } from "../fields.ts";

export const STATUSES = enumOf<MatchStatus>("MatchStatus", "Where a match stands.", {
  WAITING: "A seat is open.",
  RUNNING: "It is being played.",
  PAUSED: "It waits for its creator to start it or, after a restart, for its players to come back.",
  FINISHED: "It is over, and its result is stored.",
});

export const CLOCKS = enumOf<ClockKind>("Clock", "What moves a match on.", {
  REALTIME: "The server's clock.",
  MANUAL: "Only `advance`. It waits for bots, so the same seed and requests repeat exactly.",
});

export const CUSTOMS = enumOf<Custom>("Custom", "Something that a match's creator chose.", {
  SEED: "The seed, so the creator can know every hidden card.",
  DECKS: "The decks, so the creator knows what they hold.",
  CARDS: "The set of cards.",
  SETTINGS: "Settings or a preset.",
});

export const CLOSURES = enumOf<Closure>("Closure", "Why a match is over.", {
  PLAYED: "It has a result, by the game's rules or by resignation.",
  CANCELLED: "It was called off before the start, or by a creator who has no seat.",
  ABANDONED: "Nobody moved or joined for too long.",
  FAULT: "The game or a bot failed.",
});
