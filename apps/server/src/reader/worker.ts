import { createRules, filmOf, isInputError, lastSetRead, type RulesInput } from "@deckwright/engine";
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

export interface RulesTask extends Pick<SheetTask, "game" | "modules"> {
  readonly input: RulesInput;
}

export interface DocumentTask {
  /** As SDL. */
  readonly schema: string;
  readonly text: string;
}

/** A sheet of too many cards is not worth sending, so it comes as their number. */
export type SheetOutcome = Sheet | number;

/** An InputError would lose its class on the way. */
export type Outcome<T> = { readonly value: T } | { readonly problem: string };

export interface Invalid {
  readonly message: string;
  readonly position?: number;
}

prepareThread();

let schema: GraphQLSchema | undefined;

async function sheetOf(task: SheetTask): Promise<SheetOutcome> {
  const sheet = await readSheet(await gameOnThread(task), new TextEncoder().encode(task.text), "cards");
  return sheet.cards.length > task.maxCards ? sheet.cards.length : sheet;
}

async function readingOf(task: RulesTask): Promise<typeof lastSetRead> {
  createRules(await gameOnThread(task), task.input);
  return lastSetRead;
}

function faultOf(task: DocumentTask): Invalid | null {
  schema ??= buildSchema(task.schema);
  const [error] = validate(schema, parse(task.text), undefined, { maxErrors: 1 });
  return error === undefined ? null : { message: error.message, position: error.positions?.[0] };
}

export default async function read(
  task: SheetTask | PlaybackTask | RulesTask | DocumentTask,
): Promise<Outcome<unknown>> {
  try {
    if ("replay" in task) return { value: filmOf(await gameOnThread(task), task.replay) };
    if ("input" in task) return { value: await readingOf(task) };
    return { value: "game" in task ? await sheetOf(task) : faultOf(task) };
  } catch (error) {
    if (isInputError(error)) return { problem: error.message };
    throw error;
  }
}
