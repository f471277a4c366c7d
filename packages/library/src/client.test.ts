import { readFileSync } from "node:fs";
import { ApolloClient, gql, HttpLink, InMemoryCache, setLogVerbosity } from "@apollo/client";
import { startTestServer } from "@deckwright/testing/server/start-server";
import { buildSchema, isInterfaceType, isObjectType } from "graphql";
import { expect, test } from "vitest";
import { cacheSettings, possibleTypes } from "./client.ts";

const schema = buildSchema(readFileSync("apps/server/schema.graphql", "utf8"));
const types = Object.values(schema.getTypeMap());

test("the settings cover every interface of the schema, and every type whose id is not the server's own", () => {
  const interfaces = types.filter(isInterfaceType);
  const implementers = interfaces.map((type) => [type.name, schema.getPossibleTypes(type).map(({ name }) => name)]);
  expect(possibleTypes).toEqual(Object.fromEntries(implementers));
  const withId = types.filter((type) => isObjectType(type) && "id" in type.getFields()).map(({ name }) => name);
  const merged = withId.filter((name) => cacheSettings.typePolicies[name]?.keyFields !== false);
  expect(merged.sort()).toEqual([...possibleTypes.Match, "Profile", "Simulation"]);
});

const ATTACKS = gql`
  query ($id: ID!) { match(id: $id) { id ...Cards } }
  fragment Cards on Match { status cards { id attack } }
`;
const NAMES = gql`query ($id: ID!) { match(id: $id) { id cards { name } } }`;

/** What Apollo Client holds of a match with a wolf of attack 2, after it has asked for one with a wolf of 9. */
async function cachedAfterAnother(cache) {
  const { url, rooms } = await startTestServer();
  const client = new ApolloClient({ cache, link: new HttpLink({ uri: url }) });
  const ids = [];
  for (const attack of [2, 9]) {
    const { room } = await rooms.create({ game: "duel", cards: `ID,name,M,A,H\nwolf,Wolf,1,${attack},1` });
    await client.query({ query: ATTACKS, variables: { id: room.id } });
    ids.push(room.id);
  }
  const variables = { id: ids[0] };
  return { client, variables, read: () => client.readQuery({ query: ATTACKS, variables })?.match };
}

test("with them Apollo Client keeps each match's own cards, its fragments' fields, and those of earlier queries", async () => {
  const { client, variables, read } = await cachedAfterAnother(new InMemoryCache(cacheSettings));
  await client.query({ query: NAMES, variables });
  expect(read()).toMatchObject({ status: "WAITING", cards: [{ id: "wolf", attack: 2 }] });
});

test("each half of the settings is needed", async () => {
  setLogVerbosity("silent");
  const { typePolicies } = cacheSettings;
  expect((await cachedAfterAnother(new InMemoryCache({ possibleTypes }))).read().cards[0].attack).toBe(9);
  expect((await cachedAfterAnother(new InMemoryCache({ typePolicies }))).read().status).toBeUndefined();
});
