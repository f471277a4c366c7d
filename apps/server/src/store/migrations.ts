import { InputError } from "@deckwright/engine";
import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { transact } from "./connection.ts";

export interface Tables {
  /** Most matches share their cards and settings, which are far larger than the rest. */
  rule_sets: { hash: string; rules: string };
  matches: { id: string; rule_set: string; head: string };
  /** Apart from `matches`, as a real-time match rewrites it every two seconds. */
  progress: { match_id: string; horizon: number; finished_at: number | null };
  entries: { match_id: string; position: number; entry: string };
  /** `options` and `result` are JSON, whose shape goes by `kind`. */
  jobs: {
    id: string;
    kind: string;
    options: string;
    status: string;
    played: number;
    total: number;
    result: string | null;
    error: string | null;
    starts: number;
    ended_at: number | null;
  };
}

function statements(...texts: string[]): Migration {
  return {
    async up(db: Kysely<unknown>): Promise<void> {
      for (const text of texts) await sql.raw(text).execute(db);
    },
  };
}

/** Add to the end, and never edit one that has been released. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  "001-matches": statements(
    "create table rule_sets (hash text primary key, rules text not null) strict",
    "create table matches (id text primary key, rule_set text not null references rule_sets, head text not null) strict",
    "create index matches_by_rule_set on matches (rule_set)",
    `create table progress (
      match_id text primary key references matches on delete cascade,
      horizon integer not null,
      finished_at integer
    ) strict`,
    "create index progress_by_finish on progress (finished_at)",
    `create table entries (
      match_id text not null references matches on delete cascade,
      position integer not null,
      entry text not null,
      primary key (match_id, position)
    ) strict, without rowid`,
  ),
  "002-jobs": statements(
    // The long columns come last, so that reading the others does not walk through them.
    `create table jobs (
      id text primary key,
      kind text not null,
      status text not null,
      played integer not null,
      total integer not null,
      starts integer not null,
      ended_at integer,
      error text,
      result text,
      options text not null
    ) strict`,
    "create index jobs_by_end on jobs (ended_at)",
    "create table write_probe (padding blob not null) strict",
  ),
};

const MIGRATION_TABLE = "kysely_migration";

async function requireOurs(db: Kysely<Tables>): Promise<void> {
  const { rows: tables } = await sql<{ name: string }>`select name from sqlite_schema`.execute(db);
  if (tables.length === 0) return;
  const foreign = new InputError("it belongs to another program.");
  if (!tables.some(({ name }) => name === MIGRATION_TABLE)) throw foreign;
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(db);
  const known = rows.filter(({ name }) => Object.hasOwn(MIGRATIONS, name));
  if (known.length === rows.length) return;
  throw known.length === 0 ? foreign : new InputError("a newer release wrote it. Upgrade Deckwright.");
}

/** Brings the tables up to date, in one transaction. Leaves a file that is not ours untouched. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  await requireOurs(db);
  await transact(db, async (transaction) => {
    const migrator = new Migrator({ db: transaction, provider: { getMigrations: async () => MIGRATIONS } });
    const { error } = await migrator.migrateToLatest();
    if (error !== undefined) throw error;
  });
}
