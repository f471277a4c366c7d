export type RefusalCode = "NOT_ENOUGH_ELIXIR" | "NOTHING_TO_MIRROR" | "NOT_YOUR_TURN" | "ILLEGAL_ACTION" | "MATCH_OVER";

/** Why an action was not taken. The code is stable; the message is for people. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
}

export const MATCH_OVER: Refusal = { code: "MATCH_OVER", message: "The match is over." };
export const NOT_YOUR_TURN: Refusal = { code: "NOT_YOUR_TURN", message: "It is not your turn." };

export function illegal(message: string): Refusal {
  return { code: "ILLEGAL_ACTION", message };
}
