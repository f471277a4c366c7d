import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { memo, type Rules } from "@deckwright/engine";
import { type Kysely, sql } from "kysely";
import type { Tables } from "./migrations.ts";
import type { Change, Entry, Head, Store, StoredMatch } from "./records.ts";
import { transact } from "./transact.ts";

const ROWS_PER_STATEMENT = 100;

const ruleSetOf = memo((rules: Rules): Tables["rule_sets"] => {
  const text = JSON.stringify(rules);
  return { hash: createHash("sha256").update(text).digest("base64url"), rules: text };
});

function* slices<T>(rows: readonly T[]): Generator<T[]> {
  for (let i = 0; i < rows.length; i += ROWS_PER_STATEMENT) yield rows.slice(i, i + ROWS_PER_STATEMENT);
}

async function insertHead(db: Kysely<Tables>, { rules, ...head }: Head): Promise<void> {
  const ruleSet = ruleSetOf(rules);
  await db.insertInto("rule_sets").orIgnore().values(ruleSet).execute();
  const row = { id: head.id, rule_set: ruleSet.hash, head: JSON.stringify(head) };
  await db.replaceInto("matches").values(row).execute();
}

async function writeAll(db: Kysely<Tables>, changes: readonly Change[]): Promise<void> {
  for (const { id, head, from, truncate } of changes) {
    if (head !== undefined) await insertHead(db, head);
    if (truncate) await db.deleteFrom("entries").where("match_id", "=", id).where("position", ">=", from).execute();
  }
  const entries = changes.flatMap(({ id, from, entries }) =>
    entries.map((entry, i) => ({ match_id: id, position: from + i, entry: JSON.stringify(entry) })),
  );
  for (const rows of slices(entries)) await db.insertInto("entries").values(rows).execute();
  const progress = changes.map(({ id, horizon, finishedAt }) => ({ match_id: id, horizon, finished_at: finishedAt }));
  // Updated in place, which touches fewer pages than a replacement.
  const update = { horizon: sql<number>`excluded.horizon`, finished_at: sql<number | null>`excluded.finished_at` };
  for (const rows of slices(progress)) {
    const insert = db.insertInto("progress").values(rows);
    await insert.onConflict((conflict) => conflict.column("match_id").doUpdateSet(update)).execute();
  }
}

export class SqliteStore implements Store {
  /** The changes of one turn of the event loop share a transaction, and so one wait for the disk. */
  private group: { readonly changes: Change[]; readonly committed: Promise<void> } | null = null;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly unlock: () => void,
  ) {}

  write(change: Change): Promise<void> {
    if (this.group === null) {
      const changes: Change[] = [];
      const committed = setImmediate().then(() => {
        this.group = null;
        return transact(this.db, (db) => writeAll(db, changes));
      });
      this.group = { changes, committed };
    }
    this.group.changes.push(change);
    return this.group.committed;
  }

  async load(id: string): Promise<StoredMatch | null> {
    const row = await this.db
      .selectFrom("matches")
      .innerJoin("rule_sets", "hash", "rule_set")
      .innerJoin("progress", "match_id", "id")
      .select(["head", "rules", "horizon"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (row === undefined) return null;
    const rows = await this.db
      .selectFrom("entries")
      .select("entry")
      .where("match_id", "=", id)
      .orderBy("position")
      .execute();
    return {
      head: { ...(JSON.parse(row.head) as Omit<Head, "rules">), rules: JSON.parse(row.rules) as Rules },
      entries: rows.map(({ entry }) => JSON.parse(entry) as Entry),
      horizon: row.horizon,
    };
  }

  async unfinishedIds(): Promise<string[]> {
    const rows = await this.db
      .selectFrom("progress")
      .innerJoin("matches", "id", "match_id")
      .select("id")
      .where("finished_at", "is", null)
      .orderBy(sql`matches.rowid`)
      .execute();
    return rows.map(({ id }) => id);
  }

  forgetFinishedBefore(date: number): Promise<void> {
    return transact(this.db, async (db) => {
      const old = db.selectFrom("progress").select("match_id").where("finished_at", "<", date);
      const { numDeletedRows } = await db.deleteFrom("matches").where("id", "in", old).executeTakeFirstOrThrow();
      if (numDeletedRows === 0n) return;
      await db.deleteFrom("rule_sets").where("hash", "not in", db.selectFrom("matches").select("rule_set")).execute();
    });
  }

  async close(): Promise<void> {
    await this.group?.committed.catch(() => {});
    // Leaves the one file whole, fit to copy. If that fails, the next start recovers from the log.
    await sql`pragma wal_checkpoint(truncate)`.execute(this.db).catch(() => {});
    await this.db.destroy();
    this.unlock();
  }
}
