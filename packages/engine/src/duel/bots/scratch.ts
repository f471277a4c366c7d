// States for a bot to try moves on. They hold only what its seat may know.
import type { Action } from "../../core/game.ts";
import { mix } from "../../core/hash.ts";
import { Random } from "../../core/random.ts";
import { COSTS, type Power, tableMask } from "../abilities/power.ts";
import { filtersIn } from "../abilities/tree.ts";
import { costOf } from "../auras.ts";
import type { DuelRules } from "../cards.ts";
import { showView } from "../guess.ts";
import { type CompiledSet, compile } from "../kind.ts";
import { applyAction } from "../moves.ts";
import { Player, refill, resize } from "../player.ts";
import { DuelState } from "../state.ts";
import type { DuelView } from "../view.ts";

/** Made-up luck, which owes nothing to the match's streams or to earlier trials. */
class Luck extends Random {
  start = 0;
  used = 0;

  constructor() {
    super(0, 0, 0, 0);
  }

  override word(): number {
    return mix((this.start + ++this.used) | 0);
  }
}

/** Whether a cost may hang on what a seat cannot see: a deck, or another's hand or secrets. */
function hasHiddenCosts({ powers, kinds }: CompiledSet): boolean {
  const isHidden = ({ ability }: Power): boolean =>
    ability.kind === "cost" &&
    filtersIn([ability.amount, ability.while]).some(({ noun, pile, side }) => {
      const isOwn = ability.cards === "self" && side === "friendly";
      return pile === "deck" || (!isOwn && (pile === "hand" || noun === "secret"));
    });
  return powers.some(isHidden) || kinds.some(({ noun, mask }) => noun === "secret" && (mask & COSTS) !== 0);
}

/** Makes the hand cost what the view says. A card that it cannot make dear enough becomes one that cannot be played. */
function showCosts(state: DuelState, player: Player, costs: readonly number[]): void {
  player.costChanges = costs.map((cost, slot) => (player.costChanges[slot] ?? 0) + cost - costOf(state, player, slot));
  for (const [slot, cost] of costs.entries()) {
    if (cost > player.mana && costOf(state, player, slot) <= player.mana) player.hand[slot] = state.set.unknown.card;
  }
}

export class Scratch {
  /** How many moves have been tried. Those who search reset it, and stop at their bound. */
  trials = 0;
  private readonly states: DuelState[] = [];
  private readonly luck = new Luck();
  /** Apart from the other, as a draw among unknown cards is no gamble. */
  private readonly drawLuck = new Luck();

  private readonly hasHiddenCosts: boolean;

  constructor(private readonly rules: DuelRules) {
    this.hasHiddenCosts = hasHiddenCosts(compile(rules.cards));
  }

  /** The same state each time: a search keeps one for each move of the line that it is trying. */
  at(depth: number): DuelState {
    const { rules, states } = this;
    while (states.length <= depth) {
      const players = Array.from({ length: rules.players }, (_, seat) => new Player(seat, 1, [], [], this.drawLuck));
      states.push(new DuelState(rules, players, this.luck));
    }
    return states[depth];
  }

  /** Puts the view at depth 0. Every deck, and every hand but the viewer's, is made of unknown cards. */
  show(view: DuelView): DuelState {
    const state = showView(this.at(0), view);
    state.heard = tableMask(state);
    const unknown = state.set.unknown.card;
    const own = view.hand ?? [];
    for (let seat = 0; seat < state.players.length; seat++) {
      const { deck, hand, graveyard } = state.players[seat];
      const seen = view.players[seat];
      resize(deck, unknown, seen.deckSize);
      resize(hand, unknown, seen.handSize);
      for (let slot = 0; slot < hand.length; slot++) hand[slot] = seat === view.seat ? own[slot] : unknown;
      // Each trial would copy it.
      if (state.set.readsGraveyards) refill(graveyard, seen.graveyard);
    }
    if (this.hasHiddenCosts && view.seat !== null) showCosts(state, state.players[view.seat], view.costs ?? []);
    return state;
  }

  /** Copies the state at `depth` to the next. Each `sample` has other luck, which is the same for every move. */
  branch(depth: number, sample = 0): DuelState {
    const state = this.at(depth + 1).become(this.states[depth]);
    this.luck.start = mix(state.turnNumber * 64 + sample);
    this.luck.used = this.drawLuck.used = 0;
    this.trials++;
    return state;
  }

  /** Makes a move from the state at `depth`, and leaves what comes of it at the next. */
  try(depth: number, action: Action, sample = 0): DuelState {
    const state = this.branch(depth, sample);
    applyAction(state, action);
    return state;
  }

  /** Whether chance had a part in the last move that was tried. */
  get wasGamble(): boolean {
    return this.luck.used > 0;
  }
}
