import assert from "node:assert/strict";
import type { Random } from "@deckwright/engine";
import type { SeatView } from "@deckwright/server/rooms/feed.ts";
import { eventStream } from "@deckwright/server/streams/match-streams.ts";

/** A client that follows one viewer's events over a connection that drops and stalls, and keeps all that it saw. */
export class Reader {
  /** As JSON, by number. */
  readonly seen = new Map<number, string>();
  resyncs = 0;
  private last = 0;
  private stream: ReturnType<typeof eventStream> | null = null;
  private reading: Promise<void> | null = null;
  private stalledFor = 0;

  constructor(private readonly random: Random) {}

  /** `look` is the viewer's query for the match. */
  async step(look: () => Promise<SeatView>): Promise<void> {
    const { random } = this;
    if (this.stalledFor > 0 && --this.stalledFor > 0) return;
    if (random.below(60) === 0) this.stalledFor = random.below(80);
    if (random.below(20) === 0) await this.drop();
    const seatView = await look();
    const { end, replay, events } = seatView.room.state;
    assert.ok(end !== null || replay === null, "An unfinished match showed its replay.");
    assert.ok(events.last(seatView.seat) >= this.last, "An event that was shown is gone.");
    try {
      this.stream ??= eventStream(seatView, this.last);
      this.reading ??= this.read(this.stream);
    } catch (error) {
      assert.equal(error.extensions?.code, "RESYNC_REQUIRED");
      this.last = events.last(seatView.seat);
      this.resyncs++;
    }
  }

  async drop(): Promise<void> {
    await this.stream?.return();
    await this.reading;
    this.stream = null;
    this.reading = null;
  }

  private async read(stream: ReturnType<typeof eventStream>): Promise<void> {
    while (this.stalledFor === 0) {
      // After a refusal, resuming from the same number is refused too, which leads to the resync.
      const next = await stream.next().catch(() => null);
      if (next === null || next.done) {
        this.stream = null;
        break;
      }
      this.last = next.value.number;
      this.seen.set(this.last, JSON.stringify(next.value.event));
    }
    await null;
    this.reading = null;
  }
}
