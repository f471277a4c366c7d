import type { Hasher } from "../core/hash.ts";
import type { Who } from "./events.ts";
import { type Keyword, keywordsIn } from "./keywords.ts";
import type { Kind } from "./kind.ts";
import type { CreatureView } from "./view.ts";

export class Creature implements CreatureView {
  attack: number;
  /** At 0 or less it is dead, and no effect touches it again. */
  health: number;
  maxHealth: number;
  bits: number;
  ready = false;
  fresh = false;

  constructor(
    readonly kind: Kind,
    readonly seat: number,
    readonly id: number,
  ) {
    this.attack = kind.attack;
    this.health = kind.health;
    this.maxHealth = kind.health;
    this.bits = kind.bits;
  }

  static seenAs(kind: Kind, seen: CreatureView): Creature {
    const creature = new Creature(kind, seen.seat, seen.id);
    creature.attack = seen.attack;
    creature.health = seen.health;
    creature.maxHealth = seen.maxHealth;
    creature.bits = seen.bits;
    creature.ready = seen.ready;
    creature.fresh = seen.fresh;
    return creature;
  }

  get card(): number {
    return this.kind.card;
  }

  get keywords(): Keyword[] {
    return keywordsIn(this.bits);
  }

  get who(): Who {
    return { seat: this.seat, creature: { id: this.id, card: this.card } };
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.id).int(this.card).int(this.attack).int(this.health).int(this.maxHealth).int(this.bits);
    hasher.flag(this.ready).flag(this.fresh);
  }

  toJSON(): CreatureView {
    const { id, card, seat, attack, health, maxHealth, keywords, bits, ready, fresh } = this;
    return { id, card, seat, attack, health, maxHealth, keywords, bits, ready, fresh };
  }
}
