import { type Kysely, sql } from "kysely";

/** Kysely's own transactions would report a failed rollback, such as follows a full disk, in place of its cause. */
export function transact<T>(database: Kysely<T>, work: (db: Kysely<T>) => Promise<void>): Promise<void> {
  return database.connection().execute(async (db) => {
    try {
      await sql`begin immediate`.execute(db);
      await work(db);
      await sql`commit`.execute(db);
    } catch (error) {
      await sql`rollback`.execute(db).catch(() => {});
      throw error;
    }
  });
}
