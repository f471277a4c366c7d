import type { DuelEvent, Who } from "@deckwright/engine";
import type { Stage } from "../shared/stage.ts";

/** When a lunge lands. */
const HIT_MS = 200;

const spotOf = ({ seat, creature }: Who): string => (creature ? `creature${creature.id}` : `player${seat}`);

export function animate(stage: Stage, event: DuelEvent): void {
  switch (event.type) {
    case "attacked":
      stage.lunge(spotOf(event.who), spotOf(event.target));
      break;
    case "damaged":
      stage.float(spotOf(event.who), `−${event.amount}`, "harm", HIT_MS);
      stage.shake(spotOf(event.who), HIT_MS);
      break;
    case "healed":
      stage.float(spotOf(event.who), `+${event.amount}`, "help", HIT_MS);
      break;
    case "warded":
      stage.float(spotOf(event.who), "Warded", "note", HIT_MS);
      break;
    case "changed":
      stage.float(spotOf(event.who), `${event.attack}/${event.health}`, "note");
      break;
    case "held":
      stage.float(spotOf(event.who), "Holds", "note");
      break;
    case "died":
      stage.sink(spotOf(event.who), `graveyard${event.who.seat}`);
      break;
    case "drew":
      stage.deal(`deck${event.seat}`, `player${event.seat}`);
      break;
    case "burned":
      stage.float(`deck${event.seat}`, "Hand full", "note");
      break;
    case "fatigue":
      stage.float(`deck${event.seat}`, "Empty deck", "note");
      break;
  }
}
