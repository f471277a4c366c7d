import type { Summary } from "@deckwright/lab";
import { counted, withMargin } from "./format.ts";

/** Whether no card is strong or weak, and why. A pass says how many cards it could not judge. */
export function judgeGate({ cards, band }: Pick<Summary, "cards" | "band">): { passed: boolean; message: string } {
  const failing = cards.filter(({ verdict }) => verdict === "strong" || verdict === "weak");
  if (failing.length > 0) {
    const lines = failing.map((card) => `  ${card.name} (${card.id}) is ${card.verdict}: ${withMargin(card)}`);
    const head = `The gate failed: ${counted(failing.length, "card is", "cards are")} more than ${band} points from even.`;
    return { passed: false, message: [head, ...lines].join("\n") };
  }
  const unjudged = cards.filter(({ verdict }) => verdict !== "fair").length;
  const doubt = unjudged === 0 ? "" : ` But ${counted(unjudged, "card is", "cards are")} unsure or unmodelled.`;
  return { passed: true, message: `The gate passed: no card is strong or weak.${doubt}` };
}
