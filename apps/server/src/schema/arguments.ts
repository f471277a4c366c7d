import { requireWhole } from "@deckwright/engine";
import { Arg, ID } from "type-graphql";
import { requireWithin } from "../api-error.ts";
import { MIN_JOIN_KEY_LENGTH } from "../rooms/secrets.ts";

type Argument = ReturnType<typeof Arg>;

export type Optional<T> = T | null | undefined;

export function RequiredArg(name: string, type: () => object, description: string): Argument {
  return Arg(name, type, { description });
}

export function OptionalArg(name: string, type: () => object, description: string): Argument {
  return Arg(name, type, { description, nullable: true });
}

export const MatchId = (name: string): Argument => RequiredArg(name, () => ID, "The match's id, or `demo`.");
export const Token = RequiredArg("token", () => String, "From a ticket.");
export const ViewerToken = OptionalArg("token", () => String, "From a ticket. Without one, the viewer is a spectator.");
export const Code = RequiredArg("code", () => String, "The match's code. Case, spaces and hyphens do not matter.");
export const ProfileId = OptionalArg("profile", () => ID, "One of `profiles`. By default, one that nobody there has.");
export const BroughtDeck = OptionalArg(
  "deck",
  () => [ID],
  "The ids of your own deck's cards, which nobody else sees until the match is over. By default it is random.",
);
export const JoinKey = OptionalArg(
  "key",
  () => String,
  `A secret of ${MIN_JOIN_KEY_LENGTH} or more random characters, such as a UUID. Resending it gives the same ticket.`,
);
export const Key = OptionalArg(
  "key",
  () => String,
  "Makes the request safe to resend: with a key that this token has had accepted, it does nothing.",
);

export const USUAL_PAGE = 20;
export const MAX_PAGE = 100;

/** Throws an ApiError or an InputError. */
export function checkPageSize(argument: string, size: number): number {
  requireWithin(size, MAX_PAGE, "items in a page");
  return requireWhole(argument, size, 1, MAX_PAGE);
}
