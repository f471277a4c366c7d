import { FISH_RANKS, type FishEvent } from "@deckwright/engine";
import type { Stage } from "../shared/stage.ts";

/** Cards move once the answer has been given. */
const ANSWER_MS = 350;

export function animate(stage: Stage, event: FishEvent): void {
  switch (event.type) {
    case "gave":
      for (let card = 0; card < event.count; card++) {
        stage.deal(`player${event.seat}`, `player${event.to}`, ANSWER_MS + card * 110);
      }
      break;
    case "drew":
      stage.deal("pond", `player${event.seat}`, ANSWER_MS);
      break;
    case "lucky":
      stage.float("pond", "Lucky catch!", "help", ANSWER_MS);
      break;
    case "booked":
      stage.float("pond", `A book of ${FISH_RANKS[event.rank].plural}!`, "help", ANSWER_MS);
      break;
    case "passed":
      stage.float(`player${event.seat}`, "Passes", "note", ANSWER_MS);
      break;
  }
}
