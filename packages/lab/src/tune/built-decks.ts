// Holds edits against the decks that players would build, where a card that is weak at random may be half of a combo.
import { createDeck, type Deck, type Game, quote, type Rules } from "@deckwright/engine";
import type { Combo } from "../meta/combos.ts";
import {
  DOMINANT_SHARE,
  findMeta,
  META_GAMES,
  type MetaDeck,
  metaProblem,
  surveyCombos,
  usualMetaGames,
} from "../meta/meta.ts";
import { against } from "../meta/reply.ts";
import type { Plan } from "../plan.ts";
import type { Runner } from "../run.ts";
import { Slope, surelyAbove } from "../statistics/slope.ts";
import { type StageOptions, Trials, unlessInterrupted } from "../trials/trials.ts";

/** What players could do with a set. */
export interface Threats {
  readonly combos: readonly Combo[];
  /** None if the game or the set cannot be searched. */
  readonly decks: readonly MetaDeck[];
  readonly games: number;
}

/** Combos alone take this share of the matches of a whole search. */
const COMBO_SHARE = 0.4;

/** `games` is cut to what `meta` would play. Null if it was interrupted. */
export async function scout(
  game: Game,
  plan: Plan,
  runner: Runner,
  band: number,
  options: StageOptions & { games: number },
): Promise<Threats | null> {
  const games = Math.max(META_GAMES.least, Math.min(options.games, usualMetaGames(game)));
  if (metaProblem(plan) === null) {
    const meta = await findMeta(game, plan, runner, band, { ...options, games });
    return meta.partial ? null : meta;
  }
  const trials = new Trials(game, plan, runner, Math.ceil(games * COMBO_SHARE), options);
  let combos: readonly Combo[] = [];
  const isWhole = await unlessInterrupted(async () => {
    ({ combos } = await surveyCombos(trials, band, games));
  });
  return isWhole ? { combos, decks: [], games: trials.games } : null;
}

/** Why the card must not be made stronger, or undefined. */
export function comboReason(combos: readonly Combo[], id: string): string | undefined {
  const combo = combos.find(({ cards }) => cards.includes(id));
  return (
    combo && `It makes a combo with ${quote(combo.names[1 - combo.cards.indexOf(id)])}, so it is not made stronger.`
  );
}

/** The deck that dominates these, if the new rules surely make it win more against the others, and do not dethrone it. */
async function helpedDeck(
  trials: Trials,
  purpose: string,
  [top, ...others]: readonly MetaDeck[],
  after: { readonly rules: Rules; readonly decks: readonly MetaDeck[] },
  games: number,
): Promise<MetaDeck | null> {
  if (others.length === 0 || top.share < DOMINANT_SHARE) return null;
  const { game, plan } = trials;
  const deckOf = ({ cards }: MetaDeck): Deck => createDeck(game, plan.rules, cards);
  const deck = deckOf(top);
  const [gain, loss] = [new Slope(), new Slope()];
  const isSure = ({ points }: Slope): boolean => points !== null && surelyAbove([points], 0)[0];

  const rivals = others.map((rival) => ({ deck: deckOf(rival), share: 1 / others.length }));
  const paired = against(rivals, games / 3, () => deck);
  const versions = [plan.rules, after.rules];
  await trials.play(purpose, paired, (_, [old, edited]) => gain.add(1, edited.score - old.score), versions);
  if (!isSure(gain)) return null;

  const mix = after.decks.map((rival) => ({ deck: deckOf(rival), share: rival.share }));
  const fixtures = against(mix, games / 3, () => deck);
  await trials.play(`${purpose}/mix`, fixtures, (_, [{ score }]) => loss.add(1, 0.5 - score), [after.rules]);
  return isSure(loss) ? null : top;
}

/** The edits to give up, by card ID, with the reasons. `gains` tells of each edited card whether it was made stronger. */
export async function editsToWithdraw(
  trials: Trials,
  edited: { readonly rules: Rules; readonly gains: ReadonlyMap<string, boolean> },
  threats: { readonly before: Threats; readonly after: Threats },
  games: number,
): Promise<Map<string, string>> {
  const reasons = new Map<string, string>();
  for (const [id, isBuff] of edited.gains) {
    const reason = isBuff ? comboReason(threats.after.combos, id) : undefined;
    if (reason !== undefined) reasons.set(id, reason);
  }
  const after = { rules: edited.rules, decks: threats.after.decks };
  const bestBefore = Math.max(0, ...threats.before.decks.map(({ againstRandom }) => againstRandom.high ?? 1));
  for (const when of ["before", "after"] as const) {
    const { decks } = threats[when];
    // Some deck leads in any set. A new one is a threat only if it is further ahead than any was.
    if (when === "after" && (decks[0]?.againstRandom.low ?? 0) <= bestBefore) continue;
    const suspects = [...edited.gains].filter(([id, isBuff]) =>
      decks[0]?.cards.includes(id)
        ? isBuff
        : // Mending a broken card lifts whichever deck comes next, so a nerf is to blame only if the deck led before it.
          !isBuff && when === "before" && decks.some(({ cards }) => cards.includes(id)),
    );
    const helped = suspects.length === 0 ? null : await helpedDeck(trials, `tune/${when}`, decks, after, games);
    for (const [id] of helped === null ? [] : suspects) {
      reasons.set(id, `Its edit would help the dominant deck ${quote(helped?.name)}, so it was withdrawn.`);
    }
  }
  return reasons;
}
