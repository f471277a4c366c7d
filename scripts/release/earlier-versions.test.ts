import { expect, test } from "vitest";
import { scratchFolder } from "../../apps/cli/src/testing/scratch.ts";
import { offersOf } from "../../apps/server/src/rooms/actions.ts";
import { openRooms } from "../../apps/server/src/testing/open-rooms.ts";
import { games, parseReplay, verifyReplay } from "../../packages/engine/src/index.ts";
import { loadGame } from "../../packages/runners/src/modules/load.ts";

const write = scratchFolder();

/** Four turns, each of which adds to a total. The only legal action is the version's number, and adds that much. */
const COUNTING = `
const at = (step, total = 0, turns = 0) => ({
  turn: () => turns % 2,
  actions: (seat) => (seat === turns % 2 ? [step] : []),
  label: () => "Add",
  apply: () => { total += step; turns++; },
  view: () => ({ total }),
  copy: () => at(step, total, turns),
  hash: () => total,
  result: () => (turns < 4 ? null : { winners: [0], length: turns }),
});
const version = (rulesVersion) => ({
  name: "counting", rulesVersion, players: { min: 2, max: 2 }, lengthUnit: "turns",
  maxSteps: () => 4, start: () => at(rulesVersion),
  bots: [{ name: "own", choose: () => rulesVersion }],
});`;
const load = (name, game) => loadGame(write(`${name}.mjs`, `${COUNTING}\nexport default ${game};`));

test("a stored match and its replay stay on their rules version, and new matches take the latest", async () => {
  const request = { game: "counting", bots: [null, "own"], clock: "MANUAL" };
  const first = await openRooms({ hosted: [...games, await load("first", "version(1)")] });
  const { token } = await first.rooms.create(request);
  await first.close();

  const second = await load("second", "{ ...version(2), earlierVersions: [version(1)] }");
  const { rooms } = await openRooms({ db: first.db, hosted: [...games, second] });
  const [old, fresh] = [await rooms.holder(token), await rooms.create(request)];
  for (const holder of [old, fresh, old, fresh]) await holder.act(offersOf(holder.sight)[0].id);
  const replays = [old, fresh].map(({ room }) => parseReplay(room.state.replay));
  expect(replays.map((replay) => verifyReplay(second, replay).match.view(0))).toEqual([{ total: 4 }, { total: 8 }]);
  expect(() => verifyReplay({ ...second, earlierVersions: [] }, replays[0])).toThrow("needs version 1");
});

test("a module's earlier versions are checked as it loads", async () => {
  const loading = load("third", "{ ...version(2), earlierVersions: [version(2), { ...version(1), start: null }] }");
  await expect(loading).rejects.toThrow(/\[0\]: It must have .* a lower rulesVersion[\s\S]*\[1\]: start/);
});
