import { Arg, ID } from "type-graphql";
import { MIN_JOIN_KEY_LENGTH } from "../../rooms/secrets.ts";

type Argument = ReturnType<typeof Arg>;

export type Optional<T> = T | null | undefined;

export function Needed(name: string, type: () => object, description: string): Argument {
  return Arg(name, type, { description });
}

export function Allowed(name: string, type: () => object, description: string): Argument {
  return Arg(name, type, { description, nullable: true });
}

export const MatchId = (name: string): Argument => Needed(name, () => ID, "The match's id, or `demo`.");
export const Token = Needed("token", () => String, "From a ticket.");
export const ViewerToken = Allowed("token", () => String, "From a ticket. Without one, the viewer is a spectator.");
export const Code = Needed("code", () => String, "The match's code. Case, spaces and hyphens do not matter.");
export const ProfileId = Allowed("profile", () => ID, "One of `profiles`. By default, one that nobody there has.");
export const JoinKey = Allowed(
  "key",
  () => String,
  `A secret of ${MIN_JOIN_KEY_LENGTH} or more random characters, such as a UUID. Resending it gives the same ticket.`,
);
export const Key = Allowed(
  "key",
  () => String,
  "Makes the request safe to resend: with a key that this token has had accepted, it does nothing.",
);
