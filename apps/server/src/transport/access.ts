import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { InputError, quote } from "@deckwright/engine";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import { ApiError } from "../api-error.ts";

export interface AccessOptions {
  readonly host: string;
  /** Whose pages may call the server, beside its own; `*` for anyone's. By default, localhost's on any port. */
  readonly origins?: readonly string[];
  /** Addresses and subnets whose X-Forwarded-For is believed. */
  readonly trustProxy?: readonly string[];
}

const urlOf = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);
const isLocal = (hostname: string): boolean => /^((.+\.)?localhost|127\.0\.0\.1|\[::1\])$/.test(hostname);

const clientAt = (address: string): string =>
  ipaddr.isValid(address) ? ipaddr.process(address).toByteArray().slice(0, 8).join(".") : "unknown";

function checkOrigin(text: string): URL {
  const url = urlOf(text);
  if (url !== null && url.href === `${url.origin}/` && !text.includes("*")) return url;
  throw new InputError(`An origin is * or has the form https://play.example.com, not ${quote(text)}.`);
}

function compileProxies(proxies: readonly string[]): (address: string, hop: number) => boolean {
  const advice = "A trusted proxy is an address, a subnet such as 10.0.0.0/8, or loopback";
  // The library would read a count of hops, such as 1, as an address.
  const count = proxies.find((proxy) => /^\d+$/.test(proxy));
  if (count !== undefined) throw new InputError(`${advice}, not ${quote(count)}.`);
  try {
    return proxyAddress.compile([...proxies]);
  } catch {
    throw new InputError(`${advice}, not ${quote(proxies.join(","))}.`);
  }
}

/** Who a request is from, and whether it may come in. Both transports ask here. */
export class Access {
  private readonly isOpen: boolean;
  private readonly origins: readonly URL[] | undefined;
  private readonly host: string;
  private readonly isTrusted: (address: string, hop: number) => boolean;

  /** Throws an InputError. */
  constructor({ host, origins, trustProxy = [] }: AccessOptions) {
    this.isOpen = origins?.includes("*") ?? false;
    this.origins = origins?.filter((origin) => origin !== "*").map(checkOrigin);
    this.host = host.toLowerCase();
    this.isTrusted = compileProxies(trustProxy);
  }

  /** What rates are counted by. One IPv6 subscriber has a whole /64. */
  clientOf(request: IncomingMessage): string {
    // Some proxies add the client's port.
    const text = (proxyAddress(request, this.isTrusted) ?? "").replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
    return clientAt(text);
  }

  /** Who a connection is from, before it has said anything. Null for a trusted proxy, which speaks for many. */
  peerAt(address = ""): string | null {
    return this.isTrusted(address, 0) ? null : clientAt(address);
  }

  /** Throws FORBIDDEN. */
  check({ headers }: IncomingMessage): void {
    if (this.isOpen) return;
    const own = urlOf(`http://${headers.host ?? "localhost"}`);
    if (own === null || !this.isOwnName(own.hostname)) {
      throw new ApiError(
        "FORBIDDEN",
        "This server does not go by that host name. Its operator can add it to --origins.",
      );
    }
    if (headers.origin === undefined) return;
    const page = urlOf(headers.origin);
    if (page !== null && (page.host === own.host || this.isAllowed(page))) return;
    throw new ApiError(
      "FORBIDDEN",
      "Pages of that origin may not call this server. Its operator can add it to --origins.",
    );
  }

  /** By DNS rebinding, a stranger's page can have this server as its own origin, but only under the stranger's name. */
  private isOwnName(name: string): boolean {
    const isListed = this.origins?.some(({ hostname }) => hostname === name) ?? false;
    return isListed || isLocal(name) || name === this.host || isIP(name.replace(/^\[|\]$/g, "")) !== 0;
  }

  private isAllowed(page: URL): boolean {
    return this.origins?.some(({ origin }) => origin === page.origin) ?? isLocal(page.hostname);
  }
}
