// A card is "[ID=] [COST:] [A/H] [keywords] [| effects]", and a spell if it has no A/H.
export type DuelRow = Record<string, string | undefined>;

export function row(text: string, index = 0): DuelRow {
  const [body, effects = ""] = text.split("|");
  const [, id = `c${index}`, cost = "0", attack, health, keywords] =
    /^(?:(\w+)= )?(?:(\d+): ?)?(?:(\d+)\/(\d+))?(.*)$/.exec(body) as RegExpExecArray;
  return { id, type: attack ? "creature" : "spell", cost, attack, health, keywords: keywords.trim(), effects };
}

export const token = (text: string): DuelRow => ({ ...row(text), type: "token" });
