import { startTestServer } from "@deckwright/testing/server/start-server";
import { expect, test } from "vitest";
import { EXAMPLES } from "./examples.ts";

const TABS = Object.fromEntries(
  EXAMPLES.map((text) => [/^(?:query|mutation|subscription) (\w+)/m.exec(text)[1], text]),
);

/** What each tab's answer must hold. */
const ANSWERS = {
  Elixir: { gauge: { elixir: expect.any(Number), speed: 1 } },
  Cards: { cards: expect.arrayContaining([expect.objectContaining({ type: "mirror" })]) },
  Arena: { match: { status: "RUNNING", crowns: [0, 0] } },
  Events: { events: { text: expect.stringContaining("greedy"), card: { cost: expect.any(Number) } } },
  PlayClash: { createMatch: { match: { hand: [{ slot: 0 }, { slot: 1 }, { slot: 2 }, { slot: 3 }] } } },
  PlayDuel: { createMatch: { match: { actions: expect.arrayContaining([expect.anything()]) } } },
  Simulate: { startSimulation: { total: 2000 } },
};

/** The first answer, over the transport that the playground uses. */
async function run(server, text) {
  if (!/^subscription/m.test(text)) return server.query(text);
  const stream = server.subscribe(text);
  let answer = null;
  const first = stream.take().then((result) => {
    answer = result;
  });
  while (answer === null)
    await Promise.race([first, server.clock.advance(50).then(() => server.query("{ __typename }"))]);
  await stream.return();
  return answer;
}

test("the tabs have these names, with the gauge first", () => {
  expect(Object.keys(TABS)).toEqual(Object.keys(ANSWERS));
});

test.each(Object.keys(TABS))("the tab %s runs as it stands, as does what it suggests", async (name) => {
  const server = await startTestServer();
  const { data, errors } = await run(server, TABS[name]);
  expect(errors).toBeUndefined();
  expect(data).toMatchObject(ANSWERS[name]);

  const suggested = TABS[name].match(/(?<=^# {3}).*/gm)?.join("\n");
  if (suggested === undefined) return;
  const { createMatch: ticket, startSimulation: simulation } = data;
  const pasted = { TOKEN: ticket?.token, ACTION: ticket?.match.actions?.[0].id, SIMULATION: simulation?.id };
  const next = suggested.replace(/TOKEN|ACTION|SIMULATION/g, (word) => pasted[word]);
  expect(await run(server, next)).toEqual({ data: expect.any(Object) });
});
