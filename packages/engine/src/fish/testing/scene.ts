import { act } from "../../core/act.ts";
import { Seed, Stream } from "../../core/random.ts";
import { createRules } from "../../core/rules.ts";
import { FISH_CARDS, FISH_RANKS } from "../cards.ts";
import { fish } from "../game.ts";
import { askAction, FishMatch } from "../match.ts";
import { open } from "../turns.ts";

const SYMBOLS = FISH_RANKS.map(({ symbol }) => symbol);

export const askFor = (symbol, asked) => askAction(SYMBOLS.indexOf(symbol), asked);

/**
 * A match from hands such as "A A 7", which take the next free suits. `top` is drawn first, from the left. The other
 * cards lie under it, kings uppermost, unless `restTo` names a seat to take them.
 */
export function scene(hands, { top = "", restTo = null, ...settings } = {}) {
  const rest = FISH_CARDS.map((_, card) => card);
  const take = (text) =>
    (text.match(/\S+/g) ?? []).map((symbol) => {
      const place = rest.findIndex((card) => SYMBOLS[FISH_CARDS[card].rank] === symbol);
      if (place < 0) throw new Error(`No ${symbol} is left.`);
      return rest.splice(place, 1)[0];
    });
  const dealt = hands.map(take);
  const first = take(top).reverse();
  if (restTo !== null) dealt[restTo].push(...rest.splice(0));
  const rules = createRules(fish, { players: hands.length, settings });
  const match = new FishMatch(open(rules, dealt, [...rest, ...first], Seed.from("scene").stream(Stream.effects)));
  return {
    rules,
    match,
    table: match.view(null),
    hand: (seat) =>
      match
        .view(seat)
        .hand.map((card) => SYMBOLS[FISH_CARDS[card].rank])
        .join(" "),
    ask(symbol, asked) {
      const refusal = act(match, match.turn(), askFor(symbol, asked));
      if (refusal !== null) throw new Error(refusal.message);
    },
  };
}
