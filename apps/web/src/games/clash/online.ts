import { type Action, columnOf, rowOf, slotOf } from "@deckwright/engine";
import { command } from "../../online/api.ts";
import { LAY } from "../../online/operations.ts";

/** The waits before each resending. A card that lands long after it was laid does more harm than one that is lost. */
const RESEND_MS = [150, 400];

export function sendAction(token: string, action: Action): Promise<string | null> {
  return command(LAY, { token, slot: slotOf(action), x: columnOf(action), y: rowOf(action) }, RESEND_MS);
}
