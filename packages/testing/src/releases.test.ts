// What users stored with each release, and its GraphQL schema, held against today's code.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findGame, parseReplay, verifyReplay } from "@deckwright/engine";
import { buildApiSchema } from "@deckwright/server/schema/index.ts";
import { readSheet } from "@deckwright/sheets";
import { buildSchema, findBreakingChanges, findDangerousChanges } from "graphql";
import { describe, expect, test } from "vitest";
import { scratchDatabase } from "./server/open-rooms.ts";
import { startTestServer } from "./server/start-server.ts";

function winnersOf(text) {
  const replay = parseReplay(text);
  return verifyReplay(findGame(replay.game), replay).result().winners;
}

describe.each(readdirSync("releases"))("release %s", (version) => {
  const folder = join("releases", version);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const named = (part) => readdirSync(folder).filter((name) => name.includes(part));

  test("keeps its GraphQL schema, defaults included", () => {
    const schemas = [buildSchema(read("schema.graphql")), buildApiSchema()];
    const defaults = findDangerousChanges(...schemas).filter(({ type }) => type === "ARG_DEFAULT_VALUE_CHANGE");
    expect([...findBreakingChanges(...schemas), ...defaults]).toEqual([]);
  });

  test.each(named(".replay."))("plays %s", (name) => {
    expect(winnersOf(read(name))).toEqual(JSON.parse(read(name)).end.winners);
  });

  test.each(named(".sheet."))("reads the same cards from %s", async (name) => {
    const [game] = name.split(".");
    const { cards } = await readSheet(findGame(game), readFileSync(join(folder, name)), name);
    expect(cards).toMatchObject(JSON.parse(read(`${game}.cards.json`)));
  });

  test("opens its database: tokens, keys and codes work, and unfinished matches go on", async () => {
    const db = join(dirname(scratchDatabase()), "matches.db");
    for (const name of named("matches.db")) cpSync(join(folder, name), join(dirname(db), name));
    const server = await startTestServer({ db });
    async function ask(query, variables?) {
      const { data, errors } = await server.query(query, variables);
      expect(errors, query).toBeUndefined();
      return Object.values(data)[0];
    }

    const { id } = await ask('mutation { startSimulation(input: { game: "fish", games: 3 }) { id } }');
    await ask(`mutation { cancelSimulation(id: "${id}") { id } }`);
    expect(await server.store.jobs.ended(id)).toMatchObject({ kind: "simulation", total: expect.any(Number) });

    const { query, matches } = JSON.parse(read("matches.json"));
    for (const { name, variables, code, repeat, found } of matches) {
      const { replay, ...stored } = found;
      if (repeat !== null) await ask(repeat);
      const match = await ask(query, variables);
      expect(match, name).toMatchObject(stored);

      if (stored.status === "FINISHED") {
        expect([winnersOf(replay), winnersOf(match.replay)], name).toEqual([stored.winners, stored.winners]);
        expect(parseReplay(match.replay).steps, name).toEqual(parseReplay(replay).steps);
      } else if (stored.status === "WAITING") {
        const guest = await ask(`mutation { joinMatch(code: "${code}") { seat match { id } } }`);
        expect(guest).toEqual({ seat: 1, match: { id: variables.id } });
      } else {
        const move = stored.game === "clash" ? "advance(ticks: 1" : `act(action: "${stored.actions[0].id}"`;
        await ask(`mutation { ${move}, token: "${variables.token}") { id } }`);
        expect((await ask(query, variables)).view, name).not.toEqual(match.view);
      }
    }
  });
});
