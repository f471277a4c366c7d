// Where each of a group of units is put, as seen from its own seat.
import { Hasher } from "../../core/hash.ts";

export interface Place {
  readonly across: number;
  readonly ahead: number;
}

export const ON_THE_SPOT: Place = { across: 0, ahead: 0 };

/** The place of unit `index` in a square of `count`, whose last row may be short. */
export function placeInRows(index: number, count: number, radius: number): Place {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, count - row * columns);
  return { across: ((2 * (index % columns) - inRow + 1) * radius) | 0, ahead: ((rows - 1 - 2 * row) * radius) | 0 };
}

/** Scattered evenly, by a hash and not by a random stream, so that mirrored play scatters alike. */
export function placeInCircle(tick: number, effect: number, index: number, radius: number): Place {
  const hasher = new Hasher().int(tick).int(effect).int(index);
  const draw = (): number => ((hasher.int(1).finish() % (2 * radius + 1)) - radius) | 0;
  // Four draws in five fall in the circle.
  for (let tries = 0; tries < 20; tries++) {
    const place = { across: draw(), ahead: draw() };
    if (place.across * place.across + place.ahead * place.ahead <= radius * radius) return place;
  }
  return ON_THE_SPOT;
}
