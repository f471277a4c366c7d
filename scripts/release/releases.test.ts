// What each release promised, held against today's code. See docs/compatibility.md.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSchema, findBreakingChanges, findDangerousChanges } from "graphql";
import { describe, expect, test } from "vitest";
import { buildApiSchema } from "../../apps/server/src/schema/index.ts";
import { scratchDatabase } from "../../apps/server/src/testing/open-rooms.ts";
import { startTestServer } from "../../apps/server/src/testing/start-server.ts";
import { findGame, parseReplay, verifyReplay } from "../../packages/engine/src/index.ts";
import { readSheet } from "../../packages/sheets/src/index.ts";

const KEEP = "Programs written against this release use these. Put them back, and add the new beside the old";

let surface: Set<string> | undefined;
function todaysSurface() {
  surface ??= new Set(JSON.parse(execFileSync(process.execPath, ["scripts/release/surface.mjs"], { stdio: "pipe" })));
  return surface;
}

function winnersOf(text) {
  const replay = parseReplay(text);
  return verifyReplay(findGame(replay.game), replay).result().winners;
}

describe.each(readdirSync("releases"))("release %s", (version) => {
  const folder = join("releases", version);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const named = (part) => readdirSync(folder).filter((name) => name.includes(part));

  test("keeps its exports, commands, flags, settings and JSON keys", () => {
    const names = read("surface.txt").trim().split("\n");
    expect(
      names.filter((name) => !todaysSurface().has(name)),
      KEEP,
    ).toEqual([]);
  });

  test("keeps its GraphQL schema, defaults included", () => {
    const schemas = [buildSchema(read("schema.graphql")), buildApiSchema()];
    const defaults = findDangerousChanges(...schemas).filter(({ type }) => type === "ARG_DEFAULT_VALUE_CHANGE");
    expect([...findBreakingChanges(...schemas), ...defaults], KEEP).toEqual([]);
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

test("docs/library.md and docs/elixir.md name every export", () => {
  const manual = readFileSync("docs/library.md", "utf8") + readFileSync("docs/elixir.md", "utf8");
  const exported = [...todaysSurface()].filter((name) => /^(type|value) /.test(name));
  expect(exported).toContain("value deckwright simulate");
  expect(exported.filter((name) => !new RegExp(`\`[^\`\\n]*\\b${name.split(" ")[2]}\\b`).test(manual))).toEqual([]);
});
