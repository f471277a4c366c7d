import type { Viewer } from "./game.ts";

export interface GameEvent {
  readonly type: string;
  /** The one seat that may know of this, or null for everyone. */
  readonly audience: number | null;
}

export type Observer<E extends GameEvent = GameEvent> = (event: E) => void;

export interface WatchOptions {
  /** Whose knowledge the observer has: a seat's, a spectator's (null, the default) or "all". */
  readonly viewer?: Viewer | "all";
  /** Gets what the observer throws. By default that becomes an unhandled rejection, outside the match. */
  readonly onError?: (error: unknown) => void;
}

/** Follows cards alone. It is called with numbers, not event objects, so that statistics cost a batch little. */
export interface CardObserver {
  drew(seat: number, card: number): void;
  played(seat: number, card: number): void;
}

interface Watcher<E extends GameEvent> extends Required<WatchOptions> {
  observe(event: E): void;
}

const NOBODY: readonly never[] = [];

function both(first: CardObserver, second: CardObserver): CardObserver {
  return {
    drew(seat: number, card: number): void {
      first.drew(seat, card);
      second.drew(seat, card);
    },
    played(seat: number, card: number): void {
      first.played(seat, card);
      second.played(seat, card);
    },
  };
}

function rejectLater(error: unknown): void {
  void Promise.reject(error);
}

/** The observers of one match. A game tests `watched` first, so that no event is built for nobody. */
export class Events<E extends GameEvent = GameEvent> {
  watched = false;
  /** While whoever runs the match has this off, a game may leave out events too small to tell, as Clash does its hits. */
  wantsDetail = true;
  // Replaced, never changed, so that an observer may come or go in the middle of an event.
  private watchers: readonly Watcher<E>[] = NOBODY;
  private cardObserver: CardObserver | null = null;

  /** `showOpening` tells a card observer of the cards that were drawn before anyone could watch. */
  constructor(private readonly showOpening?: (observer: CardObserver) => void) {}

  /** Returns a function that stops the watching. */
  watch(observe: Observer<E>, { viewer = null, onError = rejectLater }: WatchOptions = {}): () => void {
    const watcher: Watcher<E> = { observe, viewer, onError };
    this.setWatchers([...this.watchers, watcher]);
    return () => this.setWatchers(this.watchers.filter((other) => other !== watcher));
  }

  /** Call it before the first step. The observer sees every seat's cards, opening hands included. */
  watchCards(observer: CardObserver): void {
    this.cardObserver = this.cardObserver === null ? observer : both(this.cardObserver, observer);
    this.showOpening?.(observer);
  }

  emit(event: E): void {
    for (const watcher of this.watchers) {
      if (event.audience !== null && watcher.viewer !== "all" && watcher.viewer !== event.audience) continue;
      try {
        watcher.observe(event);
      } catch (error) {
        // Letting it through would leave the match half way through a step.
        watcher.onError(error);
      }
    }
  }

  drew(seat: number, card: number): void {
    this.cardObserver?.drew(seat, card);
  }

  played(seat: number, card: number): void {
    this.cardObserver?.played(seat, card);
  }

  private setWatchers(watchers: readonly Watcher<E>[]): void {
    this.watchers = watchers;
    this.watched = watchers.length > 0;
  }
}
