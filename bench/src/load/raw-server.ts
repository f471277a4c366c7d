// The yardstick: `ws` alone, sending one ready-made message to each socket every so many ticks.
import type { AddressInfo } from "node:net";
import { TICK_MS } from "@deckwright/engine";
import { WebSocketServer } from "ws";

const [message, everyTicks] = [process.argv[2], Number(process.argv[3])];
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/graphql`);
});
server.on("connection", (socket) => socket.on("error", () => socket.terminate()));

let tick = 0;
setInterval(() => {
  let place = tick++;
  for (const socket of server.clients) if (place++ % everyTicks === 0) socket.send(message);
}, TICK_MS);
