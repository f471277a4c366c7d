export interface PlainCreature {
  readonly id: string;
  readonly cost: number;
  readonly attack: number;
  readonly health: number;
  readonly [column: string]: unknown;
}

/** Three for each cost from 1 to 8: one sturdy, one even and one fierce, with no keywords or effects. */
export const PLAIN_CREATURES: readonly PlainCreature[] = Array.from({ length: 24 }, (_, index) => {
  const cost = 1 + Math.floor(index / 3);
  const lean = (index % 3) - 1;
  return { id: `plain-${index}`, cost, attack: cost + lean + (cost === 1 ? 1 : 0), health: cost + 1 - lean };
});
