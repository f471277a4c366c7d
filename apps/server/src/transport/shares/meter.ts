// A document says how much is asked of each item, but not how long the lists are. So lists are counted as they resolve.
import {
  defaultFieldResolver,
  type FieldNode,
  type GraphQLField,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isCompositeType,
  isListType,
  isObjectType,
} from "graphql";
import { requireWithin } from "../../api-error.ts";
import type { Operation } from "../documents.ts";

/** About a millisecond's work. */
const POINTS_PER_TURN = 1000;

/** What an operation's meter needs of the server. */
export interface Pace {
  turn(): Promise<void>;
  /** Throws if the work must stop. */
  spend(points: number): void;
}

/** Counts one execution's points. With a pace, it also cuts the work into turns. */
export class Meter {
  /** Once set, lists come out empty, so the execution soon ends, and its result must be dropped. */
  refusal: unknown = null;
  private points = 0;
  private roots = 0;

  constructor(
    private readonly operation: Operation,
    private readonly limit: number,
    private readonly pace?: Pace,
  ) {}

  /** A root field can do any amount of work, so each after the first has its own turn. */
  root(resolve: () => unknown): unknown {
    if (this.pace === undefined || this.roots++ === 0) return resolve();
    return this.pace.turn().then(() => (this.refusal === null ? resolve() : Promise.reject(this.refusal)));
  }

  /** Items are copies, constants or whole matches, so one that is read in a later turn is still of one moment. */
  list(items: readonly unknown[], fields: readonly FieldNode[]): readonly unknown[] {
    let [each, estimate] = [0, 0];
    for (const { selectionSet } of fields) {
      const size = this.operation.sizeOf(selectionSet);
      each += size.points;
      estimate += size.cost;
    }
    this.spend(items.length * each);
    if (this.refusal !== null) return [];
    if (this.pace === undefined || this.points + items.length * estimate <= POINTS_PER_TURN) return items;
    const perTurn = Math.ceil(POINTS_PER_TURN / estimate);
    const paced: Promise<unknown>[] = [];
    for (let first = 0; first < items.length; first += perTurn) {
      const turn = this.pace.turn();
      for (const item of items.slice(first, first + perTurn)) paced.push(turn.then(() => item));
    }
    return paced;
  }

  private spend(points: number): void {
    if (this.refusal !== null) return;
    this.points += points;
    try {
      requireWithin(this.points, this.limit, "points of work in an answer. Ask for fewer items or fields");
      this.pace?.spend(points);
    } catch (error) {
      this.refusal = error;
    }
  }
}

export interface Metered {
  readonly meter?: Meter;
}

type Field = GraphQLField<unknown, Metered | undefined>;

/** The types of introspection belong to every schema in the process. */
const metered = new WeakSet<Field>();

function meterList(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source: unknown, args: object, context: Metered | undefined, info: GraphQLResolveInfo): unknown => {
    const value = resolve(source, args, context, info);
    const meter = context?.meter;
    if (meter === undefined) return value;
    const count = (items: unknown): unknown => (Array.isArray(items) ? meter.list(items, info.fieldNodes) : items);
    return value instanceof Promise ? value.then(count) : count(value);
  };
}

function meterRoot(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source: unknown, args: object, context: Metered | undefined, info: GraphQLResolveInfo): unknown => {
    const run = (): unknown => resolve(source, args, context, info);
    return context?.meter === undefined ? run() : context.meter.root(run);
  };
}

/** Makes every root field and list of objects report to the `meter` of its context, if it has one. */
export function installMeters(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      if (metered.has(field)) continue;
      metered.add(field);
      if (isListType(getNullableType(field.type)) && isCompositeType(getNamedType(field.type))) meterList(field);
      if (type === schema.getQueryType() || type === schema.getMutationType()) meterRoot(field);
    }
  }
}
