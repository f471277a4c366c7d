// Runs a query or mutation, and writes its answer, in turns and within the limits on real work and real bytes.
import { type ExecutionResult, execute, type GraphQLFormattedError } from "graphql";
import { requireWithin } from "../../api-error.ts";
import type { Operation } from "../documents.ts";
import type { RequestGate } from "../gate.ts";
import type { Hold } from "./holdings.ts";
import { jsonPieces } from "./json-pieces.ts";
import { Meter } from "./meter.ts";

/** What a result and its promises take on the heap, for each point of work. */
const BYTES_PER_POINT = 100;
/** What a request holds before its body and answer count. An answer this small is never refused for want of room. */
export const REQUEST_BYTES = 16_384;

export interface Asked {
  readonly client: string;
  readonly operation: Operation;
  readonly variables?: unknown;
  /** Gains the answer's bytes. Its owner releases it once they have left. */
  readonly hold: Hold;
}

export interface Answer {
  readonly json: string;
  /** Of the first error. */
  readonly code: unknown;
  /** False if the variables were refused, so nothing ran. */
  readonly hasRun: boolean;
}

export function requireAnswerWithin(bytes: number, { shared }: RequestGate): void {
  requireWithin(bytes, shared.limits.answerBytes, "bytes in an answer. Ask for fewer items or fields");
}

/** Throws LIMIT_EXCEEDED. */
export async function writeJson(gate: RequestGate, lane: string, hold: Hold, result: object): Promise<string> {
  const pieces: string[] = [];
  let bytes = 0;
  for (const piece of jsonPieces(result)) {
    const added = Buffer.byteLength(piece);
    bytes += added;
    requireAnswerWithin(bytes, gate);
    if (bytes > REQUEST_BYTES) {
      hold.add(added);
      await gate.turns.resume(lane);
    }
    pieces.push(piece);
  }
  return pieces.join("");
}

/** Throws LIMIT_EXCEEDED. */
async function run(gate: RequestGate, { client, operation, variables }: Asked, work: Hold): Promise<ExecutionResult> {
  const meter = new Meter(operation, gate.shared.limits.work, {
    turn: (): Promise<void> => gate.turns.resume(client),
    spend(points: number): void {
      const bytes = points * BYTES_PER_POINT;
      if (work.bytes + bytes > REQUEST_BYTES) work.add(bytes);
      else work.set(work.bytes + bytes);
    },
  });
  const result = await execute({
    schema: gate.schema,
    document: operation.document,
    operationName: operation.definition.name?.value,
    variableValues: variables as Record<string, unknown> | undefined,
    contextValue: { ...gate.contextOf(client), meter },
  });
  if (meter.refusal !== null) throw meter.refusal;
  return result;
}

async function answerOf(gate: RequestGate, asked: Asked): Promise<Answer> {
  const { client, hold } = asked;
  const work = gate.hold(client);
  const heldBefore = hold.bytes;
  try {
    const result = await run(gate, asked, work);
    const errors = result.errors?.map((error): GraphQLFormattedError => gate.format(error));
    const json = await writeJson(gate, client, hold, { errors, data: result.data });
    return { json, code: errors?.[0].extensions?.code, hasRun: result.data !== undefined };
  } catch (error) {
    hold.set(heldBefore);
    const shown = gate.format(error);
    return { json: JSON.stringify({ errors: [shown], data: null }), code: shown.extensions?.code, hasRun: true };
  } finally {
    work.release();
  }
}

export const answer = (gate: RequestGate, asked: Asked): Promise<Answer> => gate.answers.track(answerOf(gate, asked));
