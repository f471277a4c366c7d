import type { CreatureView, DuelCard, DuelRules, DuelView } from "@deckwright/engine";

const AIMS: Readonly<Record<string, string>> = {
  self: "itself",
  me: "its owner",
  "all friends": "all friends",
  "all enemies": "all enemy creatures",
  "random enemy": "a random enemy creature",
  opponent: "an opponent",
  friend: "a friend",
  enemy: "an enemy creature",
  any: "any enemy",
};
const AIM = new RegExp(`^(.+?) (${Object.keys(AIMS).join("|")})$`);

const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/^damage (\d+)$/, "Deal $1 to @"],
  [/^heal (\d+)$/, "Heal @ by $1"],
  [/^(?:buff|grant) (.+)$/, "Give @ $1"],
  [/^remove all$/, "Take all keywords from @"],
  [/^remove (.+)$/, "Take $1 from @"],
  [/^destroy$/, "Destroy @"],
];

function sentence(effect: string, cards: readonly DuelCard[]): string {
  const [, count, id] = /^summon (\d+) (.+)$/i.exec(effect) ?? [];
  if (id !== undefined) return `Summon ${count} × ${cards.find((card) => card.id === id)?.name ?? id}`;
  const [, deed = "", aim] = AIM.exec(effect.toLowerCase()) ?? [];
  const phrase = PHRASES.find(([pattern]) => pattern.test(deed));
  return phrase ? deed.replace(...phrase).replace("@", AIMS[aim]) : effect[0].toUpperCase() + effect.slice(1);
}

/** A card's effects as sentences. One in a spelling that is not known here stays as its sheet has it. */
export function effectsText({ effects }: DuelCard, cards: readonly DuelCard[]): string {
  const sentences = effects.split(";").flatMap((written) => {
    const [, moment, effect] = /^(?:(death|turn) ?: ?)?(.*)$/i.exec(written.trim().replace(/\s+/g, " ")) ?? [];
    const when = moment === undefined ? "" : moment.toLowerCase() === "death" ? "On death: " : "Each turn: ";
    return effect ? [`${when}${sentence(effect, cards)}.`] : [];
  });
  return sentences.join(" ");
}

/** All that a card shows, for a screen reader. */
export function cardLabel(card: DuelCard, cards: readonly DuelCard[], creature?: CreatureView): string {
  const { attack, health, keywords } = creature ?? card;
  const cost = creature || card.cost === null ? [] : [`${card.cost} mana`];
  const body = card.type === "spell" ? ["spell"] : [`attack ${attack}`, `health ${health}`];
  return [card.name, ...cost, ...body, ...keywords, effectsText(card, cards)].filter(Boolean).join(", ");
}

/** Why a card in the viewer's hand has no legal action. */
export function whyNot(card: DuelCard, view: DuelView, { settings }: DuelRules): string {
  if (view.turn !== view.seat) return "Not your turn";
  const { mana, board } = view.players[view.turn];
  if ((card.cost ?? 0) > mana) return `Needs ${card.cost} mana`;
  if (view.attacker !== null) return "Attack first";
  return card.type !== "spell" && board.length >= settings.boardLimit ? "Board is full" : "No target";
}
