import { createRules, games, snapshot, Table, writeReplay } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { expect, test } from "vitest";
import { Timeline } from "./timeline.ts";

test.each(games)("a timeline of $name shows each position as it was played", (game) => {
  const table = new Table(game, { rules: createRules(game, { cards: builtInCards(game) }), seed: "timeline" });
  const { match } = table;
  const events = [];
  match.events.watch((event) => events.push(event), { viewer: 1 });
  const seen = [];
  const note = () => seen.push({ hash: match.hash(), events: events.length });
  function move(seat) {
    const actions = match.actions(seat);
    if (actions.length > 0) table.play({ kind: "act", seat, action: actions[(seen.length * 7) % actions.length] });
  }
  while (table.result() === null && seen.length < 650) {
    if (game.clock === undefined) {
      note();
      move(match.turn());
    } else {
      if (table.tick % 25 === 0) [0, 1].forEach(move);
      note();
      table.advance();
    }
  }
  if (game.clock !== undefined) table.play({ kind: "resign", seat: 0 });
  note();

  const timeline = new Timeline(writeReplay(table, ["A", "B"]));
  expect(timeline.length).toBe(seen.length - 1);
  for (const [position, then] of [...seen.entries()].reverse()) {
    const found = { hash: timeline.matchAt(position).hash(), events: timeline.eventsBetween(-1, position, 1).length };
    expect(found).toEqual(then);
  }
  expect(snapshot(timeline.matchAt(timeline.length).view(1))).toEqual(snapshot(match.view(1)));
  expect(timeline.eventsBetween(-1, timeline.length, 1)).toEqual(events);
});
