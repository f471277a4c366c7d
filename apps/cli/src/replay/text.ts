import { type Game, type LogLine, printable, type Replay, replayLog, type Table } from "@deckwright/engine";
import { counted, matchLength } from "@deckwright/lab";

function clockOf(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(2).padStart(5, "0")}`;
}

function logLine({ clock }: Game, { tick, step, text }: LogLine): string {
  const time = clock === undefined ? "" : `${clockOf(tick * clock.tickMs)} `;
  return step === null ? `${time}         ${text}` : `${time}${String(step).padStart(5)}. ${text}`;
}

/** The seats, their decks, and all that happened. */
export function logText(game: Game, replay: Replay): string {
  const settings = Object.entries(replay.settings).map((pair) => pair.join("="));
  return [
    `${replay.game}, rules version ${replay.rulesVersion}, seed ${replay.seed}, deal ${replay.deal}`,
    ...(settings.length === 0 ? [] : [`Settings: ${settings.join(" ")}`]),
    ...replay.decks.map((deck, seat) => `${replay.names[seat]} has ${deck.toSorted().join(", ")}`),
    "",
    ...replayLog(game, replay).map((line) => logLine(game, line)),
    "",
  ]
    .map(printable)
    .join("\n");
}

export function verdictText(table: Table, { names, steps }: Replay): string {
  const result = table.result();
  const verified = `Verified ${counted(steps.length, "step")}.`;
  if (result === null) return `${verified} The match was left unfinished.`;
  const winners = result.winners.map((seat) => names[seat]).join(" and ");
  const outcome = result.winners.length === 1 ? "won" : "drew";
  return printable(`${verified} ${winners} ${outcome} after ${matchLength(table.game, result.length)}.`);
}
