import { setImmediate } from "node:timers/promises";
import type { Random } from "@deckwright/engine";
import type { Change } from "@deckwright/server/store/records.ts";
import type { Store } from "@deckwright/server/store/store.ts";

export interface Weather {
  /** Of every 100 writes. Half of them fail after they have reached the disk. */
  failures: number;
  /** The process is dead: nothing more reaches the disk, and nobody hears of what did. */
  isKilled: boolean;
}

/** Makes a real store's writes slow and unreliable. */
export function makeFlaky(store: Store, random: Random, onFailure: () => void): Weather {
  const weather = { failures: 0, isKilled: false };
  const write = store.write.bind(store);
  store.write = async (change: Change): Promise<void> => {
    const fails = random.below(100) < weather.failures;
    const failsEarly = fails && random.below(2) === 0;
    for (let turns = random.below(3); turns > 0; turns--) await setImmediate();
    if (!failsEarly && !weather.isKilled) await write(change);
    if (fails) onFailure();
    if (fails || weather.isKilled) throw new Error("The disk failed.");
  };
  return weather;
}
