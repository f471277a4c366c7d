import { type ExecutionResult, execute } from "graphql";
import { compileQuery, isCompiledQuery } from "graphql-jit";
import { LRUCache } from "lru-cache";
import type { Context } from "../../context.ts";
import type { Operation } from "../documents.ts";
import type { RequestGate } from "../gate.ts";

type Variables = Record<string, unknown>;
type Soon<T> = T | Promise<T>;
type Run = (value: unknown, context: Context, variables: Variables) => Soon<ExecutionResult>;

const COMPILED_OPERATIONS = 500;
/** Compiling a larger one would hold up a tick. */
const MAX_COMPILED_FIELDS = 400;

/** Turns a stream's values into JSON, for all who subscribed with the same operation and variables. */
export class Renderer {
  readers = 0;
  private readonly rendered = new WeakMap<object, Soon<string>>();

  constructor(
    private readonly gate: RequestGate,
    private readonly run: Run,
    private readonly variables: Variables,
    readonly forget: () => void,
  ) {}

  /** Executes and serialises once for each value. */
  shared(value: unknown, context: Context): Soon<string> {
    if (this.readers === 1 || typeof value !== "object" || value === null) return this.fresh(value, context);
    let json = this.rendered.get(value);
    if (json === undefined) {
      json = this.fresh(value, context);
      this.rendered.set(value, json);
    }
    return json;
  }

  fresh(value: unknown, context: Context): Soon<string> {
    const result = this.run(value, context, this.variables);
    return "then" in result ? result.then((settled) => this.serialise(settled)) : this.serialise(result);
  }

  private serialise({ data, errors }: ExecutionResult): string {
    return JSON.stringify({ data, errors: errors?.map((error) => this.gate.format(error)) });
  }
}

/** The renderers that are in use. */
export class Renderers {
  private readonly runs = new LRUCache<Operation, Run>({ max: COMPILED_OPERATIONS });
  private readonly inUse = new WeakMap<Operation, Map<string, Renderer>>();

  constructor(private readonly gate: RequestGate) {}

  /** Hand it back with `release`. */
  acquire(operation: Operation, variables: Variables): Renderer {
    const byVariables = this.inUse.get(operation) ?? new Map<string, Renderer>();
    this.inUse.set(operation, byVariables);
    const key = JSON.stringify(variables);
    const renderer =
      byVariables.get(key) ?? new Renderer(this.gate, this.runOf(operation), variables, () => byVariables.delete(key));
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

  private compile({ document, definition, size }: Operation): Run {
    const { schema } = this.gate;
    const operationName = definition.name?.value;
    const compiled = size.fields > MAX_COMPILED_FIELDS ? null : compileQuery(schema, document, operationName);
    if (compiled !== null && isCompiledQuery(compiled)) return compiled.query;
    return (rootValue: unknown, contextValue: Context, variableValues: Variables): Soon<ExecutionResult> =>
      execute({ schema, document, operationName, rootValue, contextValue, variableValues });
  }
}
