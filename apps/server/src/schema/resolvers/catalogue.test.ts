import { expect, test } from "vitest";
import ambush from "../../../../../examples/ambush.ts";
import patient from "../../../../../examples/patient-bot.ts";
import { startApi } from "../testing/api.ts";

test("a match with the operator's bot is kept for a server that has the bot", async () => {
  const offering = { hosted: [ambush], offers: { lineups: [{ ...ambush, bots: [patient] }] } };
  const first = await startApi(offering);
  const { id, token } = await first.create({ game: "ambush", bots: [null, "patient"] });
  await first.close();

  const without = await startApi({ hosted: [ambush], db: first.db });
  expect((await without.send("resign", { token })).errors[0].extensions.code).toBe("NOT_FOUND");
  await without.close();

  const api = await startApi({ ...offering, db: first.db });
  expect(await api.call("match", { id, token }, "{ status turn }")).toEqual({ status: "RUNNING", turn: 0 });
});

test("a replay is played back as each viewer saw it, unless it was altered", async () => {
  const api = await startApi({ hosted: [ambush] });
  const [{ id, token }] = await api.pair({ game: "ambush" });
  const { view, actions } = await api.call("match", { id, token }, "{ view actions { id label } }");
  await api.call("act", { token, action: actions[0].id });
  const { replay } = await api.call("resign", { token }, "{ replay }");

  const { frames, winners } = await api.call("playback", { game: "ambush", replay }, "");
  expect(frames.map(({ turn }) => turn)).toEqual([0, 1, null]);
  expect(frames[0].views[0]).toEqual(view);
  expect(frames[1].views.map(({ faceDown }) => faceDown)).toEqual([view.hand[0], null, null]);
  expect(frames[1].lines).toEqual([{ audience: null, text: `Fox: ${actions[0].label}` }]);
  expect(winners).toEqual([1]);

  const altered = await api.send("playback", { game: "ambush", replay: replay.replace('"Fox"', '"Elk"') }, "");
  expect(altered.errors[0]).toMatchObject({
    message: expect.stringMatching("altered"),
    extensions: { code: "BAD_USER_INPUT" },
  });
});
