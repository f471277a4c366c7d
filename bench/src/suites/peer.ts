import { Hasher } from "@deckwright/engine";
import type { Benchmark, Trial } from "../benchmark.ts";
import { playPeerDuel } from "../peer/play.ts";

const MATCHES = 20;

export const peerDuels: Benchmark = {
  name: "duel, plain, boardgame.io",
  unit: "match",
  operations: MATCHES,
  prepare(): Trial {
    const hasher = new Hasher();
    return {
      run(): void {
        for (let index = 0; index < MATCHES; index++) {
          const { winner, turns } = playPeerDuel(index);
          hasher.int(winner).int(turns);
        }
      },
      checksum: () => hasher.finish(),
    };
  },
};
