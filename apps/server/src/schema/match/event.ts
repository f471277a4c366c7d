import { type GameEvent, snapshot } from "@deckwright/engine";
import { reworded, type TimedOut, timedOutText } from "@deckwright/host";
import { Int, InterfaceType, ObjectType } from "type-graphql";
import type { MatchState } from "../../rooms/match-state.ts";
import type { NumberedEvent } from "../../streams/match-streams.ts";
import { Always, Json, Maybe } from "../fields.ts";

type KeyOfAny<E> = E extends unknown ? keyof E : never;
type ValueOfAny<E, K extends PropertyKey> = E extends Readonly<Record<K, infer Value>> ? Value : never;

/** A union of events as one type, whose every property may be absent. */
export type AnyOf<E> = { readonly [K in KeyOfAny<E>]?: ValueOfAny<E, K> };

@InterfaceType("Event", { description: "Something that happened in a match, and that the viewer may know of." })
export abstract class Event {
  @Always(() => Int, "Rises by one with each of the viewer's events. Each viewer has a count of their own.")
  readonly number: number;

  @Always(() => String, "What happened, in the game's own word. It decides which other fields are set.")
  readonly type: string;

  @Maybe(() => Int, "The seat that it concerns, if there is one.")
  seat: number | null;

  protected readonly state: MatchState;
  private readonly event: GameEvent;
  private readonly previous?: GameEvent;

  constructor({ room, number, event, previous }: NumberedEvent) {
    this.number = number;
    this.type = event.type;
    // A hosted game's event may hold anything under this name.
    const { seat } = event as { seat?: unknown };
    this.seat = typeof seat === "number" && seat in room.state.players ? seat : null;
    this.state = room.state;
    this.event = event;
    this.previous = previous;
  }

  @Maybe(() => String, "A line for a log. Null for events too small to tell, such as one hit in Clash.")
  get text(): string | null {
    const { game, head, names } = this.state;
    return reworded(game.narrate?.(this.event, head.rules, names) ?? null, this.previous);
  }

  @Always(() => Json, "The engine's own event.")
  get data(): GameEvent {
    return snapshot(this.event);
  }
}

@ObjectType("TimedOutEvent", {
  implements: Event,
  description: "Of type `timedOut`: the seat's time ran out, and the events that follow are of a move made for it.",
})
export class TimedOutEvent extends Event {
  override get text(): string {
    return timedOutText(this.data as TimedOut, this.state.names[this.seat as number]);
  }

  @Always(() => Boolean, "Whether it was once too often, so that the move is a resignation.")
  get isForfeit(): boolean {
    return (this.data as TimedOut).isForfeit === true;
  }
}
