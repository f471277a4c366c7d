// Most of a frame of Clash is the same for every viewer, so it is rendered for the first and copied for the rest.
import { assertObjectType, defaultFieldResolver, type GraphQLSchema } from "graphql";
import { SeatView } from "../../rooms/feed.ts";
import type { Operation } from "../documents.ts";

/** Fields of `ClashMatch`. One that depends on the viewer must never be listed here. */
const COMMON_LISTS = new Set(["units", "shots", "zones", "pendingEffects"]);

/** Their JSON, by name, for one operation and one moment of a match. */
export type Written = Map<string, string>;

const installed = new WeakSet<GraphQLSchema>();

export class CommonLists {
  /** A match's viewers are sent their frames one after another, so only the latest is kept. */
  private latest: { readonly operation: Operation; readonly version: number; readonly written: Written } | null = null;

  /** From now on, each such list comes out empty if the context has it as `written`. */
  constructor(schema: GraphQLSchema) {
    if (installed.has(schema)) return;
    installed.add(schema);
    const fields = assertObjectType(schema.getType("ClashMatch")).getFields();
    for (const name of COMMON_LISTS) {
      const { resolve = defaultFieldResolver } = fields[name];
      fields[name].resolve = (source, args, context: { readonly written?: Written } | undefined, info): unknown =>
        context?.written?.has(name) ? [] : resolve(source, args, context, info);
    }
  }

  /** Undefined unless the value is a match. Aliases would hide the lists' names, and directives vary their fields. */
  writtenFor(operation: Operation, value: unknown): Written | undefined {
    if (!(value instanceof SeatView) || operation.size.aliases + operation.size.directives > 0) return undefined;
    const { version } = value.room.feed;
    if (this.latest?.version !== version || this.latest.operation !== operation) {
      this.latest = { operation, version, written: new Map() };
    }
    return this.latest.written;
  }
}

/** What `JSON.stringify` gives for a match's message, with the common lists taken from `written`, or added to it. */
export function frameJson(match: object, errors: readonly object[] | undefined, written: Written): string {
  let fields = "";
  for (const [name, value] of Object.entries(match)) {
    const text = written.get(name) ?? JSON.stringify(value);
    if (COMMON_LISTS.has(name)) written.set(name, text);
    fields += `${fields === "" ? "" : ","}"${name}":${text}`;
  }
  return `{"data":{"match":{${fields}}}${errors === undefined ? "" : `,"errors":${JSON.stringify(errors)}`}}`;
}
