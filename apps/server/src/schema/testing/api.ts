import { startTestServer } from "@deckwright/testing/server/start-server";
import { getNamedType, isInterfaceType, isLeafType } from "graphql";
import { expect } from "vitest";
import { buildApiSchema } from "../index.ts";

/** A selection of every field below a type, on every implementation, with no alias. */
export function everyField(name) {
  const schema = buildApiSchema();
  const type = schema.getType(name);
  if (isLeafType(type)) return "";
  const own = (of, shared = {}) =>
    Object.values(of.getFields())
      .filter((field) => !(field.name in shared))
      .map((field) => `${field.name} ${everyField(getNamedType(field.type).name)}`)
      .join(" ");
  if (!isInterfaceType(type)) return `{ ${own(type)} }`;
  const kinds = schema
    .getPossibleTypes(type)
    .map((kind) => `... on ${kind} { __typename ${own(kind, type.getFields())} }`);
  return `{ ${own(type)} ${kinds.join(" ")} }`;
}

/** Wrapped, so that it also fits a field that gives one kind of match. */
export const MATCH = `{ ... on Match ${everyField("Match")} }`;
export const EVENT = everyField("Event");
const TICKET = "{ token seat code match { id status } }";

/** A test server, and a client that names an operation by its one root field. */
export async function startApi(options?) {
  const server = await startTestServer(options);
  const schema = buildApiSchema();

  function textOf(operation, field, args, selection) {
    const { args: declared } = schema.getRootType(operation).getFields()[field];
    const used = declared.filter(({ name }) => name in args);
    const list = (write) => (used.length === 0 ? "" : `(${used.map(write).join(", ")})`);
    const variables = list(({ name, type }) => `$${name}: ${type}`);
    return `${operation} ${variables} { ${field}${list(({ name }) => `${name}: $${name}`)} ${selection} }`;
  }

  /** Over HTTP. Gives the whole response. */
  function send(field, args = {}, selection = "{ __typename }") {
    const operation = field in schema.getQueryType().getFields() ? "query" : "mutation";
    return server.query(textOf(operation, field, args, selection), args);
  }

  async function call(field, args?, selection?) {
    const { data, errors } = await send(field, args, selection);
    expect(errors).toBeUndefined();
    return data[field];
  }

  const follow = (field, args, selection) => server.subscribe(textOf("subscription", field, args, selection), args);

  /** A subscription's first values, or all until it ends. */
  async function collect(field, args, selection, count = Number.POSITIVE_INFINITY) {
    const values = [];
    for await (const { data, errors } of follow(field, args, selection)) {
      expect(errors).toBeUndefined();
      if (values.push(data[field]) >= count) break;
    }
    return values;
  }

  const flatten = ({ match, ...ticket }) => ({ ...ticket, ...match });
  const ticket = async (field, args) => flatten(await call(field, args, TICKET));
  const create = (input) => ticket("createMatch", { input });

  /** Two people in a match on a MANUAL clock. */
  async function pair(input) {
    const first = await create({ clock: "MANUAL", ...input });
    return [first, await ticket("joinMatch", { code: first.code })];
  }

  const read = ({ id, token }, selection = MATCH) => call("match", { id, token }, selection);
  const codeOf = async (field, args) => (await send(field, args)).errors?.[0].extensions.code;
  return { ...server, send, call, follow, collect, ticket, create, pair, read, codeOf };
}

/** Costs 1, 3, 7 and a mirror in hand, and then 2, 3, 4 and 4. */
export const DECK = ["mice", "warden", "oak", "echo", "stoats", "rooks", "heron", "boar"];
export const STACKED = { decks: [DECK, DECK], settings: { shuffle: false } };

/** The properties of the engine's events that no typed field shows. */
export function untypedIn(events) {
  const missing = ({ data, ...typed }) =>
    Object.keys(data).filter((key) => key !== "audience" && data[key] !== null && (typed[key] ?? null) === null);
  return [...new Set(events.flatMap((event) => missing(event).map((key) => `${event.type}.${key}`)))];
}
