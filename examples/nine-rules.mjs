// The nine rules of elixir and cards, with no arena. Run it with: pnpm build && node examples/nine-rules.mjs
import { card, createPlayer, ElixirGauge, formatGauge, mirror } from "deckwright/elixir";

const deck = [
  card("Mice", 1),
  card("Warden", 3),
  card("Oak", 7),
  mirror("Echo"),
  card("Stoats", 2),
  card("Rooks", 3),
  card("Heron", 4),
  card("Boar", 4),
];
const say = (rule, text) => console.log(`Rule ${rule}: ${text}`);
const titles = (hand) => hand.cards.map(({ title }) => title).join(", ");

const gauge = new ElixirGauge();
say(1, `elixir starts at ${gauge.elixir} of ${gauge.maxElixir}`);

for (let tick = 0; tick < 19; tick++) gauge.tick();
say(2, `${gauge.elixir} after 19 ticks`);
gauge.tick();
say(2, `${gauge.elixir} after 20`);

gauge.setSpeed(2);
gauge.advance(500);
say(3, `${gauge.elixir} after half a second at speed 2`);

say(4, formatGauge(gauge));

const player = createPlayer(deck, { shuffle: false });
say(5, `Oak is refused with ${player.lay(2).code}`);
say(6, `Echo costs ${player.cost(3)} at first, and is refused with ${player.lay(3).code}`);

player.lay(0);
say(5, `laying Mice leaves ${player.gauge.elixir} elixir`);
const { deployed, cost } = player.lay(3);
say(6, `Echo now deploys ${deployed.title} for ${cost}`);

say(7, `the hand is ${titles(player.hand)}`);

const { hand } = createPlayer(deck, { draw: "random", shuffle: false, seed: "example" });
hand.play(0);
say(8, `a random draw gives ${titles(hand)}, and the next card is ${hand.next}`);

const drawn = [];
for (let play = 0; play < 6; play++) {
  player.gauge.advance(5000);
  drawn.push(player.hand.next.title);
  player.lay(0);
}
say(9, `the deck loops: ${drawn.join(", ")}`);
