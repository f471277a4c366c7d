import { type Film, filmOf, isInputError } from "@deckwright/engine";
import { finishSimulation, type PlayedSimulation } from "@deckwright/lab";
import { gameOnThread, prepareThread } from "@deckwright/runners";
import { readSheet, type Sheet } from "@deckwright/sheets";
import { buildSchema, type GraphQLSchema, parse, validate } from "graphql";

export interface SheetTask {
  readonly game: string;
  readonly modules: readonly string[];
  readonly text: string;
  readonly maxCards: number;
}

export interface PlaybackTask extends Pick<SheetTask, "game" | "modules"> {
  readonly replay: string;
}

export type PlaybackOutcome = { readonly film: Film } | { readonly problem: string };

export interface DocumentTask {
  /** As SDL. */
  readonly schema: string;
  readonly text: string;
}

/** An error would lose its class on the way. A sheet of too many cards is not worth sending. */
export type SheetOutcome = { readonly sheet: Sheet } | { readonly cards: number } | { readonly problem: string };

export interface Invalid {
  readonly message: string;
  readonly position?: number;
}

prepareThread();

let schema: GraphQLSchema | undefined;

async function sheetOf(task: SheetTask): Promise<SheetOutcome> {
  const game = await gameOnThread(task);
  try {
    const sheet = await readSheet(game, new TextEncoder().encode(task.text), "cards");
    return sheet.cards.length > task.maxCards ? { cards: sheet.cards.length } : { sheet };
  } catch (error) {
    if (isInputError(error)) return { problem: error.message };
    throw error;
  }
}

async function playbackOf(task: PlaybackTask): Promise<PlaybackOutcome> {
  const game = await gameOnThread(task);
  try {
    return { film: filmOf(game, task.replay) };
  } catch (error) {
    if (isInputError(error)) return { problem: error.message };
    throw error;
  }
}

function faultOf(task: DocumentTask): Invalid | null {
  schema ??= buildSchema(task.schema);
  const [error] = validate(schema, parse(task.text), undefined, { maxErrors: 1 });
  return error === undefined ? null : { message: error.message, position: error.positions?.[0] };
}

export default async function read(
  task: SheetTask | PlaybackTask | DocumentTask | PlayedSimulation,
): Promise<object | null> {
  if ("run" in task) return finishSimulation(await gameOnThread(task.plan), task);
  if ("replay" in task) return playbackOf(task);
  return "game" in task ? sheetOf(task) : faultOf(task);
}
