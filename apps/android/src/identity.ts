import { domainToASCII } from "node:url";
import { util } from "@bubblewrap/core";
import { InputError, quote } from "@deckwright/engine";

export interface AppRequest {
  readonly domain: string;
  readonly package?: string;
  readonly name?: string;
  readonly appVersion?: string;
}

/** Under Bubblewrap's names. It pastes them into Gradle and XML, so each is held to characters that are safe there. */
export interface Identity {
  readonly host: string;
  readonly packageId: string;
  readonly name: string;
  readonly appVersion: string;
  readonly appVersionCode: number;
}

const HOST = /^(?=.{1,253}$)([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]*[a-z\d]$/;
/** Google Play allows 30 characters. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} .,:!'-]{0,29}$/u;
const VERSION = /^\d{1,3}\.\d{1,3}\.\d{1,3}$/;

function readHost(domain: string): string {
  // The conversion would drop a path in silence.
  const host = /[/\\?#]/.test(domain) ? "" : domainToASCII(domain);
  if (HOST.test(host)) return host;
  throw new InputError(
    `--domain takes a name such as cards.example.com, with no https://, port or path, not ${quote(domain)}.`,
  );
}

function readPackage(given: string | undefined, host: string): string {
  const packageId = given ?? util.generatePackageId(host) ?? "";
  if (util.validatePackageId(packageId) === null && /^[\w.]+$/.test(packageId)) return packageId;
  throw new InputError(
    `${quote(packageId)} cannot be a package id. Give --package two or more words joined by dots, such as ` +
      "com.example.cards. Each starts with a letter, holds only letters, digits and _, and is no Java keyword.",
  );
}

/** Throws an InputError. */
export function readIdentity({
  domain,
  package: given,
  name = "Deckwright",
  appVersion = "1.0.0",
}: AppRequest): Identity {
  const host = readHost(domain);
  if (!NAME.test(name)) {
    throw new InputError(
      `--name takes up to 30 letters, digits, spaces and .,:!'- and starts with a letter or digit, not ${quote(name)}.`,
    );
  }
  // Play wants a whole number that rises with every upload.
  const appVersionCode = appVersion.split(".").reduce((code, part) => code * 1000 + Number(part), 0);
  if (!VERSION.test(appVersion) || appVersionCode === 0) {
    throw new InputError(`--app-version takes three numbers, from 0.0.1 to 999.999.999, not ${quote(appVersion)}.`);
  }
  return { host, packageId: readPackage(given, host), name, appVersion, appVersionCode };
}
