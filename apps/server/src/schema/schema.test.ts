import { readFileSync } from "node:fs";
import {
  buildSchema,
  findBreakingChanges,
  findDangerousChanges,
  getNamedType,
  isLeafType,
  parse,
  validate,
} from "graphql";
import { expect, test } from "vitest";
import { COSTLY_FIELDS } from "../transport/measure.ts";
import { buildApiSchema } from "./index.ts";
import { schemaText } from "./print.ts";
import { EVENT, MATCH } from "./testing/api.ts";

const MATCH_FIELDS = `id: ID! status: MatchStatus! custom: [Custom!]! cards: [Card!]! actions: [Action!]!
  winners: [Int!] replay: String`;

/** What clients were first promised. It may be added to, and never changed. */
const CORE = buildSchema(`
  type Query {
    games: [Game!]!  cards(game: String! = "clash"): [Card!]!  profiles: [Profile!]!
    match(id: ID!, token: String): Match
  }
  type Mutation {
    createMatch(input: CreateMatchInput!): Ticket!
    joinMatch(code: String!, profile: ID): Ticket!
    layCard(token: String!, slot: Int!, x: Int!, y: Int!, key: String): ClashMatch!
    act(token: String!, action: ID!, key: String): Match!
    setElixirSpeed(token: String!, speed: Float!, key: String): ClashMatch!
    advance(token: String!, ticks: Int!, key: String): Match!
  }
  type Subscription {
    gauge(match: ID!, seat: Int, everyTicks: Int): Gauge!
    match(id: ID!, token: String): Match!
    events(match: ID!, token: String, after: Int): Event!
  }
  input CreateMatchInput {
    game: String! = "clash"  bots: [String]  profile: ID  clock: Clock! = REALTIME  paused: Boolean! = false
    seed: String  settings: JSON  cards: String  decks: [[ID!]!]
  }
  type Ticket { match: Match!  seat: Int  token: String!  code: String }
  interface Match { ${MATCH_FIELDS} }
  type ClashMatch implements Match {
    ${MATCH_FIELDS}  tick: Int!  gauges: [Gauge!]!  hand: [HandCard!]  next: Card  units: [Unit!]!
  }
  type HandCard { slot: Int!  card: Card!  cost: Int  playable: Boolean! }
  type Unit { id: ID!  card: ID!  seat: Int!  x: Float!  y: Float!  health: Int!  maxHealth: Int! }
  type Gauge { seat: Int!  tick: Int!  elixir: Int!  progress: Float!  speed: Float! }
  type Card { id: ID!  name: String!  cost: Int  attack: Int  health: Int }
  type Action { id: ID!  label: String! }
  type Game { name: String! }
  type Profile { id: ID! }
  interface Event { number: Int! }
  enum MatchStatus { WAITING RUNNING PAUSED FINISHED }
  enum Custom { SEED DECKS CARDS SETTINGS }
  enum Clock { REALTIME MANUAL }
  scalar JSON
`);

const ownTypes = (schema) => Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith("__"));
const fieldsOf = (type) => Object.values(type.getFields?.() ?? {});

/** Each field, argument and enum value, by its path. */
function membersOf(schema) {
  return ownTypes(schema).flatMap((type) =>
    [...fieldsOf(type), ...(type.getValues?.() ?? [])].flatMap((member) => [
      [`${type}.${member.name}`, member],
      ...(member.args ?? []).map((arg) => [`${type}.${member.name}(${arg.name})`, arg]),
    ]),
  );
}

test("schema.graphql is up to date (if not, run pnpm schema)", () => {
  expect(readFileSync(new URL("../../schema.graphql", import.meta.url), "utf8")).toBe(schemaText());
});

test("the core holds exactly: names, types, nullability and defaults", () => {
  const signatures = (schema) => membersOf(schema).map(([path, it]) => `${path}: ${it.type} = ${it.defaultValue}`);
  const served = signatures(buildApiSchema());
  expect(signatures(CORE).filter((signature) => !served.includes(signature))).toEqual([]);
  expect(findBreakingChanges(CORE, buildApiSchema())).toEqual([]);
  expect(findDangerousChanges(CORE, buildApiSchema()).filter(({ type }) => type === "VALUE_ADDED_TO_ENUM")).toEqual([]);
});

test("every type, field, argument and enum value is described", () => {
  const all = [...ownTypes(buildApiSchema()).map((type) => [type.name, type]), ...membersOf(buildApiSchema())];
  expect(all.filter(([, { description }]) => !description).map(([path]) => path)).toEqual([]);
});

test("every field that has a price of its own exists", () => {
  expect(membersOf(buildApiSchema()).map(([path]) => path)).toEqual(expect.arrayContaining([...COSTLY_FIELDS.keys()]));
});

test("one operation with no alias can select every field of every game", () => {
  const text = `query A { match(id: "demo") ${MATCH} } subscription B { events(match: "demo") ${EVENT} }`;
  expect(validate(buildApiSchema(), parse(text))).toEqual([]);
  for (const name of ["ClashMatch", "DuelMatch", "FishMatch", "HostedMatch"]) expect(MATCH).toContain(name);
});

test("GraphQL reads an arena frame's fields as plain properties, but for the lists that are metered", () => {
  const types = ["ClashMatch", "Unit", "Shot", "Gauge"].map((name) => buildApiSchema().getType(name));
  expect(
    types.flatMap(fieldsOf).filter(({ resolve, type }) => resolve !== undefined && isLeafType(getNamedType(type))),
  ).toEqual([]);
});
