// The messages of `deckwright env`. Each is a byte for its kind, its length in four little-endian bytes, and its body.
import { type Environment, InputError, isInputError } from "@deckwright/engine";
import { RELEASE } from "@deckwright/lab";

const PROTOCOL = 1;
const HEAD_BYTES = 5;
const MAX_REQUEST_BYTES = 1024 * 1024;

export interface Message {
  readonly kind: string;
  readonly body: Buffer;
}

/** The parts are not copied, so they must be written out before the next request is answered. */
function encode(kind: "J" | "A" | "E", ...parts: ArrayBufferView[]): Uint8Array[] {
  const head = Buffer.alloc(HEAD_BYTES, kind);
  head.writeUInt32LE(
    parts.reduce((size, { byteLength }) => size + byteLength, 0),
    1,
  );
  return [head, ...parts.map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength))];
}

/** Throws an InputError for what is no message. */
export async function* messagesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Message> {
  let held: Buffer = Buffer.alloc(0);
  for await (const piece of input) {
    held = held.length === 0 ? piece : Buffer.concat([held, piece]);
    while (held.length >= HEAD_BYTES) {
      const end = HEAD_BYTES + held.readUInt32LE(1);
      if (end > MAX_REQUEST_BYTES)
        throw new InputError("That is no request. env is for a program to talk to: see docs/learning.md.");
      if (held.length < end) break;
      yield { kind: String.fromCharCode(held[0]), body: held.subarray(HEAD_BYTES, end) };
      held = held.subarray(end);
    }
  }
}

const json = (value: unknown): Uint8Array[] => encode("J", Buffer.from(JSON.stringify(value)));

export function greeting(environment: Environment): Uint8Array[] {
  const { game, rules, matches, observationSize, actionCount, fields } = environment;
  const cards = rules.cards.map(({ id }) => id);
  return json({
    protocol: PROTOCOL,
    release: RELEASE,
    game: game.name,
    players: rules.players,
    matches,
    observationSize,
    actionCount,
    fields,
    cards,
  });
}

function wholesIn(body: Buffer, count?: number): number[] {
  if (body.length % 4 !== 0 || (count !== undefined && body.length !== 4 * count))
    throw new InputError("The request has the wrong length.");
  return Array.from({ length: body.length / 4 }, (_, i) => body.readInt32LE(4 * i));
}

/** A request that is refused changes nothing, and gets its cause for an answer. Whatever the game throws is thrown on. */
export function answer(environment: Environment, { kind, body }: Message): Uint8Array[] {
  try {
    if (kind === "P") return json(environment.replay(wholesIn(body, 1)[0]));
    if (kind === "L") return json(environment.label(...(wholesIn(body, 2) as [number, number])));
    if (kind === "R") environment.reset(body.length === 0 ? undefined : body.toString());
    else if (kind === "S") environment.step(wholesIn(body));
    else throw new InputError("A request's kind must be R, S, L or P.");
    const { observations, rewards, masks, done, seats } = environment;
    return encode("A", observations, rewards, masks, done, seats);
  } catch (error) {
    if (!isInputError(error)) throw error;
    return encode("E", Buffer.from(error.message));
  }
}
