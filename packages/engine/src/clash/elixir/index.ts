// The entry of `deckwright/elixir`: elixir and cards with no arena, and no import from any other package.

export type { Refusal, RefusalCode } from "../../core/act.ts";
export { InputError } from "../../core/input.ts";
export { ElixirGauge, formatGauge, type GaugeOptions, type GaugeReading, type ShownGauge, TICK_MS } from "./gauge.ts";
export { DECK_SIZE, type DrawMode, HAND_SIZE, Hand, type HandOptions } from "./hand.ts";
export { card, createPlayer, type ElixirCard, mirror, type Play, Player } from "./player.ts";
