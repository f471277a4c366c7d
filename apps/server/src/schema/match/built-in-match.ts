import { snapshot } from "@deckwright/engine";
import type { Card } from "../card.ts";
import { Match } from "./match.ts";

/** What the three built-in games share. */
export abstract class BuiltInMatch<V extends { readonly winners: readonly number[] | null }> extends Match<V> {
  /** The engine knows the winners a moment before they are stored, and only then may they be shown. */
  override get view(): V {
    const view = snapshot(this.live);
    return this.state.end === null ? { ...view, winners: null } : view;
  }

  protected cardsAt(positions: readonly number[]): Card[] {
    const { cards } = this;
    return positions.map((position) => cards[position]);
  }
}
