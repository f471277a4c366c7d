// The one way in which a bot is asked. Whatever it writes to, the match stays as it was.
import { type Bot, type Decision, isReadOnly } from "./bot.ts";
import { type Copies, type Detachable, defineLazy, detach, detached } from "./detach.ts";
import type { Action, Rules } from "./game.ts";
import { memo } from "./memo.ts";

/** A set is too large to copy for each decision, so one copy serves all, and refuses to be written to. */
const frozenCopyOf = memo((original: Rules): { readonly rules: Rules; readonly copies: Copies } => {
  const copies: Copies = new Map();
  const rules = detach(original, undefined, copies);
  for (const copy of copies.values()) if (!ArrayBuffer.isView(copy)) Object.freeze(copy);
  return { rules, copies };
});

/** A plain object, with a view and actions that are the bot's to change. */
function ownDecision(live: Decision): Decision {
  const { game, seat, random, view: liveView } = live;
  const { rules, copies } = frozenCopyOf(live.rules);
  // A card that a view holds is still the same object as in the bot's rules.
  const view = (liveView as Partial<Detachable<unknown>> | null)?.[detached]?.() ?? detach(liveView, copies);
  if (game.clock === undefined) return { game, rules, seat, view, actions: [...live.actions], random };
  // In real time the list is long, and few bots read it.
  const decision = { game, rules, seat, view, random };
  defineLazy(decision, "actions", () => [...live.actions]);
  return decision as Decision;
}

/** The bot's choice, unchecked. */
export function consult(bot: Bot, decision: Decision): Action | null {
  return bot.choose(isReadOnly(bot) ? decision : ownDecision(decision)) ?? null;
}
