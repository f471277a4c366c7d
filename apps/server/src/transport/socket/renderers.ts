import { type ExecutionResult, execute } from "graphql";
import { compileQuery, isCompiledQuery } from "graphql-jit";
import { LRUCache } from "lru-cache";
import type { Context } from "../../context.ts";
import type { Operation } from "../documents.ts";
import type { RequestGate } from "../gate.ts";
import { requireAnswerWithin, writeJson } from "../shares/answer.ts";
import { Meter, type Metered } from "../shares/meter.ts";
import { CommonLists, frameJson, type Written } from "./common-lists.ts";
import { messageLane } from "./outbox.ts";

type Variables = Record<string, unknown>;
type Soon<T> = T | Promise<T>;
type Run = (
  value: unknown,
  context: Context & Metered & { readonly written?: Written },
  variables: Variables,
) => Soon<ExecutionResult>;

const COMPILED_OPERATIONS = 500;
const COMPILED_BYTES = 48_000_000;
/** Compiling a larger one would hold up a tick. */
const MAX_COMPILED_FIELDS = 400;
const BYTES_PER_COMPILED_FIELD = 4000;

const isCompiled = ({ size }: Operation): boolean => size.fields <= MAX_COMPILED_FIELDS;

export const compiledBytesOf = (operation: Operation): number =>
  isCompiled(operation) ? operation.size.fields * BYTES_PER_COMPILED_FIELD : 0;

/** Turns a stream's values into JSON, for all who subscribed with the same operation and variables. */
export class Renderer {
  readers = 0;
  private readonly rendered = new WeakMap<object, Soon<string>>();

  constructor(
    private readonly gate: RequestGate,
    private readonly commonLists: CommonLists,
    private readonly operation: Operation,
    private readonly run: Run,
    private readonly variables: Variables,
    readonly forget: () => void,
  ) {}

  /** Executes and serialises once for each value. */
  shared(value: unknown, context: Context): Soon<string> {
    // One with aliases is written in its client's turns and memory, whose refusal must not reach the others.
    const isOwn = this.readers === 1 || this.operation.size.aliases > 0;
    if (isOwn || typeof value !== "object" || value === null) return this.fresh(value, context);
    let json = this.rendered.get(value);
    if (json === undefined) {
      json = this.fresh(value, context);
      this.rendered.set(value, json);
    }
    return json;
  }

  /** Throws LIMIT_EXCEEDED. */
  fresh(value: unknown, context: Context): Soon<string> {
    const { rooms, jobs, reader, limits, clock, client, spend, guess } = context;
    const meter = new Meter(this.operation, limits.subscriptionWork);
    const written = this.commonLists.writtenFor(this.operation, value);
    // Written out, as a spread with a further key takes as long as the rest of a gauge's message.
    const own = { rooms, jobs, reader, limits, clock, client, spend, guess, meter, written };
    const result = this.run(value, own, this.variables);
    if ("then" in result) return result.then((settled) => this.serialise(settled, meter, client, written));
    return this.serialise(result, meter, client, written);
  }

  private serialise({ data, errors }: ExecutionResult, meter: Meter, client: string, written?: Written): Soon<string> {
    if (meter.refusal !== null) throw meter.refusal;
    const { gate } = this;
    const result = { data, errors: errors?.map((error) => gate.format(error)) };
    // Only aliases can make a message many times the size of the match that it tells of.
    if (this.operation.size.aliases > 0) {
      const hold = gate.hold(client);
      return writeJson(gate, messageLane(client), hold, result).finally(() => hold.release());
    }
    const json = written && data ? frameJson(data.match as object, result.errors, written) : JSON.stringify(result);
    // A character takes at most three bytes.
    if (json.length * 3 > gate.shared.limits.answerBytes) requireAnswerWithin(Buffer.byteLength(json), gate);
    return json;
  }
}

/** The renderers that are in use. */
export class Renderers {
  private readonly runs = new LRUCache<Operation, Run>({
    max: COMPILED_OPERATIONS,
    maxSize: COMPILED_BYTES,
    sizeCalculation: (_: Run, operation: Operation): number => operation.bytes + compiledBytesOf(operation),
  });
  private readonly inUse = new WeakMap<Operation, Map<string, Renderer>>();
  private readonly commonLists: CommonLists;

  constructor(private readonly gate: RequestGate) {
    this.commonLists = new CommonLists(gate.schema);
  }

  /** Hand it back with `release`. */
  acquire(operation: Operation, variables: Variables): Renderer {
    const byVariables = this.inUse.get(operation) ?? new Map<string, Renderer>();
    this.inUse.set(operation, byVariables);
    const key = JSON.stringify(variables);
    const renderer =
      byVariables.get(key) ??
      new Renderer(this.gate, this.commonLists, operation, this.runOf(operation), variables, () =>
        byVariables.delete(key),
      );
    byVariables.set(key, renderer);
    renderer.readers++;
    return renderer;
  }

  release(renderer: Renderer): void {
    if (--renderer.readers === 0) renderer.forget();
  }

  private runOf(operation: Operation): Run {
    const run = this.runs.get(operation) ?? this.compile(operation);
    this.runs.set(operation, run);
    return run;
  }

  private compile(operation: Operation): Run {
    const { document, definition } = operation;
    const { schema } = this.gate;
    const operationName = definition.name?.value;
    const compiled = isCompiled(operation) ? compileQuery(schema, document, operationName) : null;
    if (compiled !== null && isCompiledQuery(compiled)) return compiled.query;
    return (rootValue: unknown, contextValue: Context, variableValues: Variables): Soon<ExecutionResult> =>
      execute({ schema, document, operationName, rootValue, contextValue, variableValues });
  }
}
