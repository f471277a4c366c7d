// Kysely on a libsql connection.

import { type Dialect, type Kysely, SqliteDialect, type SqliteStatement, sql } from "kysely";
import type Libsql from "libsql";
import { LRUCache } from "lru-cache";

const CACHED_STATEMENTS = 300;

/** libsql aborts the whole process when it is handed a boolean, so only plain values get through. */
function bindable(parameters: readonly unknown[]): readonly unknown[] {
  const odd = parameters.findIndex((value) => value !== null && typeof value !== "string" && typeof value !== "number");
  if (odd >= 0) throw new TypeError(`Cannot bind a value of type ${typeof parameters[odd]}.`);
  return parameters;
}

function prepare(connection: Libsql.Database, sql: string): SqliteStatement {
  const statement = connection.prepare(sql);
  return {
    reader: statement.columns().length > 0,
    all: (parameters: readonly unknown[]) => statement.all(bindable(parameters)),
    run: (parameters: readonly unknown[]) => statement.run(bindable(parameters)),
    iterate: (parameters: readonly unknown[]) => statement.iterate(bindable(parameters)),
  };
}

export function libsqlDialect(connection: Libsql.Database): Dialect {
  // A statement's native memory waits for the garbage collector, so each is made once.
  const statements = new LRUCache<string, SqliteStatement>({
    max: CACHED_STATEMENTS,
    memoMethod: (sql: string) => prepare(connection, sql),
  });
  return new SqliteDialect({
    database: { prepare: (sql: string) => statements.memo(sql), close: () => void connection.close() },
  });
}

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
