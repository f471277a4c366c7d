// Prints boardgame.io's matches per CPU-second. Its start-up and warm-up are left out, in its favour.
import { cpuMilliseconds } from "../measure.ts";
import { playPeerDuel } from "./duel.ts";

const [WARM_UP, MATCHES] = [300, 1000];

for (let index = 0; index < WARM_UP; index++) playPeerDuel(MATCHES + index);
const start = cpuMilliseconds();
for (let index = 0; index < MATCHES; index++) playPeerDuel(index);
console.log((MATCHES * 1000) / (cpuMilliseconds() - start));
