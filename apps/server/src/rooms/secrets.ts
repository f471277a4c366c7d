import { createHash, createHmac, randomBytes, randomInt } from "node:crypto";

/** Without the characters that look like others. */
const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH = 6;

export const newMatchId = (): string => randomBytes(10).toString("hex");
export const newSeed = (): string => randomBytes(16).toString("hex");

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}

/** A code as it was made, from one as it was typed. */
export const tidyCode = (typed: string): string => typed.replace(/[\s-]/g, "").toUpperCase();

/** A token starts with its match's id, so that no index of tokens is needed. */
export const newToken = (matchId: string): string => `${matchId}.${randomBytes(24).toString("base64url")}`;
export const matchIdOf = (token: string): string => token.split(".", 1)[0];

/** Follows from the old token, so that asking twice for a rematch gives the same seat. */
export function rematchToken(token: string, rematchId: string): string {
  return `${rematchId}.${createHmac("sha256", token).update(rematchId).digest("base64url").slice(0, 32)}`;
}

/** Tokens are long and random, so a fast hash is enough. */
export const hashToken = (token: string): string => createHash("sha256").update(token).digest("base64url");

/** A key is the client's text, and could hold anything, so it is not kept either. */
export const hashKey = (token: string, key: string): string => hashToken(`${token}\n${key}`).slice(0, 22);
