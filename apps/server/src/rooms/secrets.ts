import { createHash, createHmac, randomBytes, randomInt } from "node:crypto";

/** Without the characters that look like others. */
const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH = 6;

export const MAX_KEY_LENGTH = 200;
/** For a key from which a token follows: a short one could be guessed. */
export const MIN_JOIN_KEY_LENGTH = 20;

export const newMatchId = (): string => randomBytes(10).toString("hex");
export const newSeed = (): string => randomBytes(16).toString("hex");

/** How often a rematch of one match may be offered, if each is called off. */
export const MAX_REMATCH_OFFERS = 20;

/** The id of each offer in turn. All follow from the first, so those who ask meet with nothing more stored. */
export function rematchIds(first: string): string[] {
  const last = Number.parseInt(first.slice(-2), 16);
  const ending = (offer: number): string => ((last + offer) % 256).toString(16).padStart(2, "0");
  return Array.from({ length: MAX_REMATCH_OFFERS }, (_, offer) => first.slice(0, -2) + ending(offer));
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}

/** A code as it was made, from one as it was typed. */
export const tidyCode = (typed: string): string => typed.replace(/[\s-]/g, "").toUpperCase();

/** A token starts with its match's id, so that no index of tokens is needed. */
export const newToken = (matchId: string): string => `${matchId}.${randomBytes(24).toString("base64url")}`;
export const matchIdOf = (token: string): string => token.split(".", 1)[0];

/** Follows from a secret that the client has, such as an old token, so that asking twice gives the same seat. */
export function tokenFrom(secret: string, matchId: string): string {
  return `${matchId}.${createHmac("sha256", secret).update(matchId).digest("base64url").slice(0, 32)}`;
}

/** Tokens are long and random, so a fast hash is enough. */
export const hashToken = (token: string): string => createHash("sha256").update(token).digest("base64url");

/** A key is the client's text, and could hold anything, so it is not kept either. */
export const hashKey = (token: string, key: string): string => hashToken(`${token}\n${key}`).slice(0, 22);
