import { ApiError } from "../../api-error.ts";
import { Counts } from "../../counts.ts";
import type { Limits } from "../../limits.ts";

/** The memory that the server holds for clients: their requests, work under way, subscriptions and unread answers. */
export class Holdings {
  total = 0;
  private readonly byClient = new Counts();

  constructor(private readonly limits: Pick<Limits, "heldBytes" | "heldBytesPerClient">) {}

  /** Throws LIMIT_EXCEEDED unless the client may hold that much more. */
  require(client: string, bytes: number): void {
    const { heldBytes, heldBytesPerClient } = this.limits;
    const own = this.byClient.of(client) + bytes;
    const advice = "Read the answers that are waiting, or ask for less at once.";
    if (own > heldBytesPerClient) {
      throw new ApiError("LIMIT_EXCEEDED", `The limit is ${heldBytesPerClient} bytes held for one client. ${advice}`);
    }
    // Nobody may hold more than stays free, so the largest holders are refused first, and a newcomer finds room.
    if (own > heldBytes - this.total - bytes) {
      throw new ApiError("LIMIT_EXCEEDED", `The limit is ${heldBytes} bytes held for all clients. ${advice}`);
    }
  }

  change(client: string, bytes: number): void {
    this.byClient.change(client, bytes);
    this.total += bytes;
  }
}

/** One thing's part in a client's holdings. */
export class Hold {
  bytes = 0;
  private isReleased = false;

  constructor(
    private readonly holdings: Holdings,
    private readonly client: string,
  ) {}

  /** Throws LIMIT_EXCEEDED, and then holds no more than before. */
  add(bytes: number): this {
    this.holdings.require(this.client, bytes);
    this.set(this.bytes + bytes);
    return this;
  }

  /** For memory that is in use already, and so cannot be refused. */
  set(bytes: number): void {
    if (this.isReleased) return;
    this.holdings.change(this.client, bytes - this.bytes);
    this.bytes = bytes;
  }

  /** For good: work that is still winding down cannot take it up again. */
  release(): void {
    this.set(0);
    this.isReleased = true;
  }
}
