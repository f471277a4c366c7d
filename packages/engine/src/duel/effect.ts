// What the effects language compiles to.

export const Verb = { damage: 0, heal: 1, buff: 2, grant: 3, remove: 4, destroy: 5, draw: 6, summon: 7 } as const;
export type Verb = (typeof Verb)[keyof typeof Verb];

export const Aim = {
  self: 0,
  me: 1,
  "all friends": 2,
  "all enemies": 3,
  "random enemy": 4,
  opponent: 5,
  friend: 6,
  enemy: 7,
  any: 8,
} as const;
export type Aim = (typeof Aim)[keyof typeof Aim];

/** What the player of a card picks: one of the aims from `opponent` on, or nothing. */
export const NO_CHOICE = -1;
export type Choice = Aim | typeof NO_CHOICE;

export type Moment = "play" | "death" | "turn";

export interface Effect {
  readonly verb: Verb;
  readonly aim: Aim;
  /** Damage, healing, attack gained, cards drawn, creatures summoned, or keyword bits. */
  readonly amount: number;
  /** Health gained by a buff. */
  readonly health: number;
  /** The ID of the creature to summon. */
  readonly summons: string;
}

/** A card's effects at one moment, with the one choice that they share. */
export interface Script {
  readonly effects: readonly Effect[];
  readonly choice: Choice;
}

export type Scripts = Readonly<Record<Moment, Script>>;
