import type { Affect, DuelEvent, Who } from "@deckwright/engine";
import type { Animator } from "../shared/animator.ts";

/** When a lunge lands. */
const HIT_MS = 200;

/** The rest show plainly enough on the board, or in the log. */
const AFFECT_WORDS: Partial<Record<Affect, string>> = {
  frozen: "Frozen",
  silenced: "Silenced",
  transformed: "Transformed",
  taken: "Taken",
  returned: "Returned",
  countered: "Countered",
  "given an ability": "New ability",
  "given a secret": "Secret",
};

/** A weapon, a secret or a card in hand has no spot of its own, so its player stands for it. */
const spotOf = ({ seat, creature }: Who): string =>
  creature !== null && creature.id >= 0 ? `creature${creature.id}` : `player${seat}`;

export function animate(animator: Animator, event: DuelEvent): void {
  switch (event.type) {
    case "attacked":
      animator.lunge(spotOf(event.who), spotOf(event.target));
      break;
    case "damaged":
      animator.float(spotOf(event.who), `−${event.amount}`, "harm", HIT_MS);
      animator.shake(spotOf(event.who), HIT_MS);
      break;
    case "healed":
      animator.float(spotOf(event.who), `+${event.amount}`, "help", HIT_MS);
      break;
    case "warded":
      animator.float(spotOf(event.who), "Warded", "note", HIT_MS);
      break;
    case "changed":
      // A player's attack comes and goes with every turn that they hold a weapon.
      if (event.who.creature !== null) animator.float(spotOf(event.who), `${event.attack}/${event.health}`, "note");
      break;
    case "affected": {
      const words = event.how === "given armour" ? `+${event.amount} armour` : AFFECT_WORDS[event.how];
      if (words !== undefined) animator.float(spotOf(event.who), words, "note");
      break;
    }
    case "held":
      animator.float(spotOf(event.who), "Holds", "note");
      break;
    case "died":
      animator.sink(spotOf(event.who), `graveyard${event.who.seat}`);
      break;
    case "drew":
      animator.deal(`deck${event.seat}`, `player${event.seat}`);
      break;
    case "burned":
      animator.float(`deck${event.seat}`, "Hand full", "note");
      break;
    case "fatigue":
      animator.float(`deck${event.seat}`, "Empty deck", "note");
      break;
  }
}
