import { findGame, parseReplay, verifyReplay } from "@deckwright/engine";
import { expect, test } from "vitest";
import { openRooms } from "../testing/open-rooms.ts";

test.each(["clash", "duel", "fish"])("bots play %s to a replay that verifies, and outlasts a restart", async (game) => {
  const { rooms, clock, db, crash, logged } = await openRooms();
  const { room } = await rooms.create({ game, bots: ["greedy", "search:2"] });
  while (room.status !== "FINISHED") await clock.advance(1000);
  expect(logged).toEqual([]);
  expect(verifyReplay(findGame(game), parseReplay(room.state.replay)).result().winners).toEqual(room.state.end.winners);
  await crash();
  const again = await (await openRooms({ db })).rooms.sight(room.id);
  expect(again.room.state.replay).toBe(room.state.replay);
});
