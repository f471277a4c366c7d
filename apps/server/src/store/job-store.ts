import { type Kysely, sql } from "kysely";
import type { Tables } from "./migrations.ts";
import type { JobRecord, JobStatus, JobStore, UnfinishedJob } from "./records.ts";

/** Does the work in one transaction. */
export type Commit = (work: (db: Kysely<Tables>) => Promise<unknown>) => Promise<void>;

const STATE = ["id", "kind", "status", "played", "total", "error"] as const;

export class SqliteJobStore implements JobStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly commit: Commit,
  ) {}

  add({ id, kind, status, played, total }: JobRecord, options: object): Promise<void> {
    const row = { id, kind, status, played, total, starts: 0, options: JSON.stringify(options) };
    return this.commit((db) => db.insertInto("jobs").values(row).execute());
  }

  countStart(id: string, change: 1 | -1): Promise<void> {
    const starts = sql<number>`starts + ${change}`;
    return this.commit((db) => db.updateTable("jobs").set({ starts }).where("id", "=", id).execute());
  }

  end({ id, status, played, total, result, error }: JobRecord, date: number): Promise<void> {
    const row = { status, played, total, error, result: result && JSON.stringify(result), ended_at: Math.floor(date) };
    return this.commit((db) => db.updateTable("jobs").set(row).where("id", "=", id).execute());
  }

  async unfinished(): Promise<UnfinishedJob[]> {
    const query = this.db.selectFrom("jobs").select([...STATE, "starts"]);
    const rows = await query.where("ended_at", "is", null).orderBy(sql`rowid`).execute();
    return rows.map((row) => ({ ...row, status: "QUEUED", result: null }));
  }

  async options(id: string): Promise<object> {
    const row = await this.db.selectFrom("jobs").select("options").where("id", "=", id).executeTakeFirstOrThrow();
    return JSON.parse(row.options) as object;
  }

  async ended(id: string): Promise<JobRecord | null> {
    const query = this.db.selectFrom("jobs").select([...STATE, "result"]);
    const row = await query.where("id", "=", id).where("ended_at", "is not", null).executeTakeFirst();
    if (row === undefined) return null;
    return { ...row, status: row.status as JobStatus, result: JSON.parse(row.result ?? "null") as object | null };
  }

  forget(date: number, kept: number): Promise<void> {
    return this.commit(async (db) => {
      await db.deleteFrom("jobs").where("ended_at", "<", date).execute();
      await sql`delete from jobs where rowid in (
        select rowid from jobs where ended_at is not null order by ended_at desc, rowid desc limit -1 offset ${kept}
      )`.execute(db);
    });
  }
}
