import { requireWhole } from "@deckwright/engine";
import { requireWithin } from "../api-error.ts";

export const USUAL_PAGE = 20;
export const MAX_PAGE = 100;

/** Throws an ApiError or an InputError. */
export function checkPageSize(argument: string, size: number): number {
  requireWithin(size, MAX_PAGE, "items in a page");
  return requireWhole(argument, size, 1, MAX_PAGE);
}
