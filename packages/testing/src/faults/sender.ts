import assert from "node:assert/strict";
import type { Random } from "@deckwright/engine";
import { offersOf } from "@deckwright/server/rooms/actions.ts";
import type { Participant } from "@deckwright/server/rooms/participant.ts";

export interface Request {
  readonly key: string;
  readonly kind: "act" | "advance";
  /** The action, or the ticks. */
  readonly value: number;
  /** Sent in place of the action's number. Being good for one step, it would hide a second application. */
  readonly id?: string;
  isAcknowledged: boolean;
}

const RULE_REFUSALS = ["ILLEGAL_ACTION", "NOT_YOUR_TURN", "NOT_ENOUGH_ELIXIR", "NOTHING_TO_MIRROR", "MATCH_OVER"];

/** A player whose requests are dropped, doubled and reordered, and whose answers get lost. */
export class Sender {
  readonly requests: Request[] = [];
  private inTransit: { readonly request: Request; wait: number }[] = [];

  constructor(private readonly random: Random) {}

  /** Gives the deliveries that it began. */
  step(participant: Participant): Promise<void>[] {
    const { random } = this;
    if (random.below(6) === 0) this.invent(participant);
    const arriving = this.inTransit.filter((packet) => packet.wait-- === 0);
    this.inTransit = this.inTransit.filter(({ wait }) => wait >= 0);
    return arriving.map(async ({ request }) => {
      const [isDropped, isAnswerLost] = [random.below(8) === 0, random.below(8) === 0];
      const answer = isDropped ? "unknown" : await deliver(participant, request);
      if (answer === "unknown" || isAnswerLost) this.post(request);
      else if (answer === "accepted") request.isAcknowledged = true;
    });
  }

  /** Once the match is over, a last resend tells the player what became of each request. */
  async settleUp(participant: Participant): Promise<void> {
    for (const request of this.requests) request.isAcknowledged = (await deliver(participant, request)) === "accepted";
  }

  private invent(participant: Participant): void {
    const { random } = this;
    const { game, head } = participant.room.state;
    const key = String(this.requests.length);
    const offers = offersOf(participant.seatView);
    let request: Request;
    if (game.clock !== undefined && head.clock === "MANUAL" && random.below(2) === 0) {
      request = { key, kind: "advance", value: 1 + random.below(30), isAcknowledged: false };
    } else if (offers.length > 0) {
      const { action, id } = offers[random.below(offers.length)];
      request = { key, kind: "act", value: action, id: random.below(4) === 0 ? id : undefined, isAcknowledged: false };
    } else return;
    this.requests.push(request);
    for (let copies = 1 + random.below(2); copies > 0; copies--) this.post(request);
  }

  private post(request: Request): void {
    this.inTransit.push({ request, wait: this.random.below(this.random.below(10) === 0 ? 60 : 4) });
  }
}

async function deliver(participant: Participant, request: Request): Promise<"accepted" | "refused" | "unknown"> {
  const { kind, id, value, key, isAcknowledged } = request;
  try {
    await (kind === "act" ? participant.act(id ?? value, key) : participant.advance(value, key));
    return "accepted";
  } catch (error) {
    const code = error.extensions?.code;
    if (code === "STORAGE_UNAVAILABLE" || code === "SERVER_STOPPING") return "unknown";
    if (!RULE_REFUSALS.includes(code)) throw error;
    assert.ok(!isAcknowledged, "An acknowledged request was refused when it was sent again.");
    return "refused";
  }
}
