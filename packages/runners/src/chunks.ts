// Uses no Node API, as web workers run it too.
import { type Game, memo, type Rules } from "@deckwright/engine";
import { Batch, type Chunk, type DealRange, type Plan } from "@deckwright/lab";

export interface Task {
  /** The plan as JSON. Text is cheap to send with every range, and is its own key in a cache. */
  readonly plan: string;
  readonly range: DealRange;
}

const MAX_CACHED_PLANS = 8;

const planText = memo((plan: Plan): string => JSON.stringify(plan));

export const taskOf = (plan: Plan, range: DealRange): Task => ({ plan: planText(plan), range });

export function playChunk(batch: Batch, range: DealRange, onMatch?: (index: number) => void): Chunk {
  const started = performance.now();
  const outcome = batch.playRange(range, onMatch);
  return { ...outcome, busyMs: performance.now() - started };
}

/** Makes the value the latest of a cache. A Map keeps the order of insertion, so its first key is the one longest unused. */
export function keep<T>(cache: Map<string, T>, key: string, value: T): T {
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > MAX_CACHED_PLANS) cache.delete([...cache.keys()][0]);
  return value;
}

/** Makes the function that a worker runs. It keeps its latest plans ready, and with them their compiled cards. */
export function taskHandler(
  gameOf: (plan: Plan) => Promise<Game>,
  onMatch?: (index: number) => void,
): (task: Task) => Promise<Chunk> {
  const batches = new Map<string, Batch>();
  const ruleSets = new Map<string, Rules>();
  return async ({ plan: text, range }: Task): Promise<Chunk> => {
    let batch = batches.get(text);
    if (batch === undefined) {
      const plan = JSON.parse(text) as Plan;
      // A trial sends many plans with the same rules, and what is compiled from those is kept by their object.
      const key = JSON.stringify([plan.game, plan.rules]);
      const rules = keep(ruleSets, key, ruleSets.get(key) ?? plan.rules);
      batch = new Batch(await gameOf(plan), { ...plan, rules });
    }
    return playChunk(keep(batches, text, batch), range, onMatch);
  };
}
