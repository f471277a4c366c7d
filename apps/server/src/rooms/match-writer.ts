import { ApiError } from "../api-error.ts";
import type { Entry, Head, StoredMatch } from "../store/records.ts";
import type { Services } from "./services.ts";

/** One match's writes, made one at a time. */
export class MatchWriter {
  /** The last tick that may be played, as it is stored. */
  horizon: number;
  /** After a failed write nobody knows what the disk holds, so the match stands still until one succeeds. */
  inDoubt = false;
  private length: number;
  private isStored: boolean;

  constructor(
    private readonly services: Services,
    private readonly head: Head,
    stored?: StoredMatch,
  ) {
    this.horizon = stored?.horizon ?? 0;
    this.length = stored?.entries.length ?? 0;
    this.isStored = stored !== undefined;
  }

  async append(entries: readonly Entry[], horizon = Math.max(this.horizon, entries.at(-1)?.tick ?? 0)): Promise<void> {
    const { store, clock, monitor } = this.services;
    try {
      await store.write({
        id: this.head.id,
        head: this.isStored ? undefined : this.head,
        from: this.length,
        entries,
        truncate: this.inDoubt,
        horizon,
        finishedAt: entries.at(-1)?.kind === "ended" ? clock.date() : null,
      });
    } catch (error) {
      if (!this.inDoubt) monitor.log.error({ match: this.head.id, err: error }, "The database cannot be written");
      this.inDoubt = true;
      throw new ApiError(
        "STORAGE_UNAVAILABLE",
        "The server cannot save at the moment, so nothing was done. Try again.",
      );
    }
    this.inDoubt = false;
    this.isStored = true;
    this.length += entries.length;
    this.horizon = horizon;
  }
}
