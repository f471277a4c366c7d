import { closeSync, mkdirSync, openSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf, printable } from "@deckwright/engine";
import { Kysely } from "kysely";
import Libsql from "libsql";
import { libsqlDialect } from "./libsql.ts";
import { migrate, type Tables } from "./migrations.ts";
import type { Store } from "./records.ts";
import { SqliteStore } from "./sqlite-store.ts";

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
export async function openStore(path: string): Promise<Store> {
  let unlock = (): void => {};
  let db: Kysely<Tables> | undefined;
  try {
    if (path !== IN_MEMORY) createPrivately(path);
    const file = path === IN_MEMORY ? path : realpathSync(path);
    // No waiting on a busy file: it would stall every match.
    const connection = new Libsql(file, { timeout: 0 });
    db = new Kysely<Tables>({ dialect: libsqlDialect(connection) });
    if (path !== IN_MEMORY) unlock = lock(file);
    await migrate(db);
    connection.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
    const store = new SqliteStore(db, unlock);
    // A server cannot start without this, so damage here is named now.
    await store.unfinishedIds();
    return store;
  } catch (error) {
    await db?.destroy();
    unlock();
    throw new InputError(`Cannot use the database "${printable(path)}": ${messageOf(error).replace(/\.?$/, ".")}`);
  }
}
