import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInputError } from "@deckwright/engine";
import { openRooms, scratchDatabase } from "@deckwright/testing/server/open-rooms";
import { pair, RICH, someLay } from "@deckwright/testing/server/play";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { openDatabase } from "./database.ts";

function execute(db, sql) {
  const connection = new Libsql(db);
  connection.exec(sql);
  connection.exec("pragma wal_checkpoint(truncate)");
  connection.close();
}

/** By SQLite's file format: each frame of the log has a header of 24 bytes, whose second word is set in a commit. */
function commitsIn(db) {
  const log = readFileSync(`${db}-wal`);
  let commits = 0;
  for (let at = 32; at < log.length; at += 24 + log.readUInt32BE(8)) if (log.readUInt32BE(at + 4) > 0) commits++;
  return commits;
}

test("actions that come together share one commit", async () => {
  const { rooms, db } = await openRooms();
  const hosts = await Promise.all(
    Array.from({ length: 120 }, () => rooms.create({ bots: [null, "idle"], settings: RICH })),
  );
  const before = commitsIn(db);
  await Promise.all(hosts.map((host) => host.act(someLay(host))));
  expect(commitsIn(db) - before).toBe(1);
  expect(hosts.map(({ room }) => room.state.table.steps.length)).toEqual(hosts.map(() => 1));
});

test("the files are private, and hold no token or key", async () => {
  const { rooms, db } = await openRooms();
  const [host, guest] = await pair(rooms, { settings: RICH });
  await host.act(someLay(host), "a-telling-key");
  const files = readdirSync(dirname(db)).map((name) => join(dirname(db), name));
  const bytes = files.map((file) => readFileSync(file, "latin1")).join("");
  expect(bytes).toContain(host.room.id);
  for (const secret of [host.token.split(".")[1], guest.token.split(".")[1], "a-telling-key"]) {
    expect(bytes.includes(secret)).toBe(false);
  }
  if (process.platform !== "win32") expect([db, `${db}-wal`].map((file) => statSync(file).mode & 0o77)).toEqual([0, 0]);
});

test("a second server is refused, by any name of the file, until the first stops", async () => {
  const { rooms, db, close } = await openRooms();
  symlinkSync(db, `${db}.link`);
  for (const path of [db, `${db}.link`, db])
    await expect(openDatabase(path)).rejects.toThrow(/another server is using it/);
  const { room } = await rooms.create({});
  await close();
  expect([...(await openRooms({ db: `${db}.link` })).rooms.live.keys()]).toEqual([room.id]);
});

const ours = async (db) => (await openDatabase(db)).close();

test.each([
  ["another program's", /another program/, (db) => execute(db, "create table notes (text)")],
  ["a text", /not a database/, (db) => writeFileSync(db, "name,cost\n".repeat(100))],
  [
    "a newer release's",
    /newer release/,
    (db) => ours(db).then(() => execute(db, "insert into kysely_migration values ('999-later', '2040')")),
  ],
  [
    "a damaged",
    /malformed/,
    async (db) => {
      await ours(`${db}.whole`);
      writeFileSync(db, readFileSync(`${db}.whole`).fill(0xff, 5 * 4096));
    },
  ],
])("%s file is refused in words, and left as it was", async (_, words, make) => {
  const db = scratchDatabase();
  await make(db);
  const before = readFileSync(db);
  const error = await openDatabase(db).catch((thrown) => thrown);
  expect([isInputError(error), error.message]).toEqual([true, expect.stringMatching(words)]);
  expect(readFileSync(db).equals(before)).toBe(true);
});

test("one damaged match keeps no other from coming back", async () => {
  const { rooms, db, close } = await openRooms();
  const [damaged, sound] = [await rooms.create({}), await rooms.create({})];
  await close();
  execute(db, `update entries set entry = '{' where match_id = '${damaged.room.id}'`);
  expect([...(await openRooms({ db })).rooms.live.keys()]).toEqual([sound.room.id]);
});

test("finished matches are removed after their days, and unfinished ones are not", async () => {
  const { rooms, clock, store } = await openRooms({ limits: { keepDays: 1, idleSeconds: 1e6 } });
  const [finished, waiting] = [await rooms.create({}), await rooms.create({})];
  await finished.resign();
  await clock.jump(23 * 3_600_000);
  expect(await store.load(finished.room.id)).not.toBeNull();
  await clock.jump(2 * 3_600_000);
  expect(await store.load(finished.room.id)).toBeNull();
  expect(await store.load(waiting.room.id)).not.toBeNull();
});
