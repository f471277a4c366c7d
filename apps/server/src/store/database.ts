import { createHash } from "node:crypto";
import { closeSync, mkdirSync, openSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf, printable, type Rules } from "@deckwright/engine";
import { Kysely, sql } from "kysely";
import Libsql from "libsql";
import { libsqlDialect, transact } from "./connection.ts";
import { SqliteJobStore } from "./job-store.ts";
import { migrate, type Tables } from "./migrations.ts";
import type { Change, Database, Entry, Head, JobStore, StoredMatch, UnfinishedMatch } from "./records.ts";

const ROWS_PER_STATEMENT = 100;
/** More than most writes, so that a disk with room for one page does not pass for sound. */
const PROBE_BYTES = 262_144;

function ruleSetOf(rules: Rules): Tables["rule_sets"] {
  const text = JSON.stringify(rules);
  return { hash: createHash("sha256").update(text).digest("base64url"), rules: text };
}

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

function unfinishedIn(db: Kysely<Tables>): Promise<UnfinishedMatch[]> {
  return db
    .selectFrom("progress")
    .innerJoin("matches", "id", "match_id")
    .select(["id", sql<string>`iif(json_valid(head), head ->> '$.code', id)`.as("code")])
    .where("finished_at", "is", null)
    .orderBy("horizon")
    .orderBy(sql`matches.rowid`)
    .execute();
}

class SqliteDatabase implements Database {
  private hasFailed = false;
  private probe: Promise<void> | null = null;
  readonly jobs: JobStore;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly unlock: () => void,
    private readonly unfinished: UnfinishedMatch[],
  ) {
    this.jobs = new SqliteJobStore(db, (work) => this.commit(work));
  }

  async isWritable(): Promise<boolean> {
    if (!this.hasFailed) return true;
    this.probe ??= this.tryWriting().finally(() => {
      this.probe = null;
    });
    await this.probe;
    return !this.hasFailed;
  }

  write(changes: readonly Change[]): Promise<void> {
    return this.commit((db) => writeAll(db, changes));
  }

  async match(id: string): Promise<Omit<StoredMatch, "entries"> | null> {
    const row = await this.db
      .selectFrom("matches")
      .innerJoin("rule_sets", "hash", "rule_set")
      .innerJoin("progress", "match_id", "id")
      .select(["head", "rules", "horizon"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (row === undefined) return null;
    const head = { ...(JSON.parse(row.head) as Omit<Head, "rules">), rules: JSON.parse(row.rules) as Rules };
    return { head, horizon: row.horizon };
  }

  async entries(id: string, from: number, count: number): Promise<Entry[]> {
    const rows = await this.db
      .selectFrom("entries")
      .select("entry")
      .where("match_id", "=", id)
      .where("position", ">=", from)
      .orderBy("position")
      .limit(count)
      .execute();
    return rows.map(({ entry }) => JSON.parse(entry) as Entry);
  }

  async takeUnfinished(): Promise<UnfinishedMatch[]> {
    return this.unfinished.splice(0);
  }

  forgetFinishedBefore(date: number): Promise<void> {
    return this.commit(async (db) => {
      const old = db.selectFrom("progress").select("match_id").where("finished_at", "<", date);
      const { numDeletedRows } = await db.deleteFrom("matches").where("id", "in", old).executeTakeFirstOrThrow();
      if (numDeletedRows === 0n) return;
      await db.deleteFrom("rule_sets").where("hash", "not in", db.selectFrom("matches").select("rule_set")).execute();
    });
  }

  async close(): Promise<void> {
    // Leaves the one file whole, fit to copy. If that fails, the next start recovers from the log.
    await sql`pragma wal_checkpoint(truncate)`.execute(this.db).catch(() => {});
    await this.db.destroy();
    this.unlock();
  }

  private async commit(work: (db: Kysely<Tables>) => Promise<unknown>): Promise<void> {
    try {
      await transact(this.db, async (db) => void (await work(db)));
    } catch (error) {
      this.hasFailed = true;
      throw error;
    }
  }

  private async tryWriting(): Promise<void> {
    try {
      await this.commit((db) => sql`insert into write_probe values (randomblob(${PROBE_BYTES}))`.execute(db));
      await this.commit((db) => sql`delete from write_probe`.execute(db));
      this.hasFailed = false;
    } catch {
      // Whoever's write failed first has logged the cause.
    }
  }
}

export const IN_MEMORY = ":memory:";

/** The file holds the seeds of live matches, so only its owner may read it. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

/** The system drops this lock however the process ends. It has a file of its own so that backups can read the data. */
function lock(path: string): () => void {
  const connection = new Libsql(`${path}-lock`, { timeout: 0 });
  try {
    connection.exec("pragma journal_mode = off; begin exclusive");
  } catch (error) {
    connection.close();
    throw /locked|busy/i.test(messageOf(error)) ? new InputError("another server is using it.") : error;
  }
  return () => {
    connection.exec("rollback");
    connection.close();
  };
}

/** Opens a database, or creates it. Throws an InputError. */
export async function openDatabase(path: string): Promise<Database> {
  let unlock = (): void => {};
  let db: Kysely<Tables> | undefined;
  try {
    if (path !== IN_MEMORY) createPrivately(path);
    const file = path === IN_MEMORY ? path : realpathSync(path);
    // No waiting on a busy file: every write would wait behind it.
    const connection = new Libsql(file, { timeout: 0 });
    db = new Kysely<Tables>({ dialect: libsqlDialect(connection) });
    if (path !== IN_MEMORY) unlock = lock(file);
    await migrate(db);
    connection.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
    // A server cannot start without them, so damage there is named now.
    return new SqliteDatabase(db, unlock, await unfinishedIn(db));
  } catch (error) {
    await db?.destroy();
    unlock();
    throw new InputError(`Cannot use the database "${printable(path)}": ${messageOf(error).replace(/\.?$/, ".")}`);
  }
}
