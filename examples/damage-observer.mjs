// An observer: adds up the damage that each player takes in one Duel between two bots.
import { BotSeats, builtInCards, createRules, duel, findBot, Table } from "deckwright";

const rules = createRules(duel, { cards: builtInCards(duel) });
const table = new Table(duel, { rules, seed: process.argv[2] ?? "1" });

const taken = [0, 0];
table.match.events.watch((event) => {
  if (event.type === "damaged" && event.who.creature === null) taken[event.who.seat] += event.amount;
});

const { winners } = new BotSeats(table, [findBot(duel, "greedy"), findBot(duel, "random")]).playOut();
for (const [seat, damage] of taken.entries()) {
  console.log(`Seat ${seat} took ${damage} damage and ${winners.includes(seat) ? "won" : "lost"}.`);
}
