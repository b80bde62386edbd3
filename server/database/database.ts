import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";

/**
 * The host's SQLite file. SQLite text ends at a NUL when it is read back, so text from outside is stored inside JSON.
 *
 * `write` is for the athlete's data, which must survive a power cut. A bare `run` only survives a killed process,
 * which is enough for open pairing requests and pruning, and costs no flush.
 */
export class Database {
  readonly connection: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();
  #isWriting = false;
  onCommit?: () => void;

  constructor(path: string, { readOnly = false } = {}) {
    this.connection = new DatabaseSync(path, { readOnly });
    try {
      // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore `fullfsync`.
      // The page cache is kept to 512 KB, since the system caches the file anyway.
      this.connection.exec(
        `PRAGMA busy_timeout = 3000; PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON;
         PRAGMA journal_size_limit = 4194304; PRAGMA wal_autocheckpoint = 4000; PRAGMA cache_size = -512`,
      );
    } catch (error) {
      this.connection.close();
      throw error;
    }
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...values: SQLInputValue[]): Value | undefined {
    return Object.values(this.get<Record<string, Value>>(sql, ...values) ?? {})[0];
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#prepared(sql).run(...values).changes);
  }

  /** Runs `work` as one transaction that is on the disk when this returns. A nested call joins the outer one. */
  write<Result>(work: () => Result): Result {
    if (this.#isWriting) return work();
    this.connection.exec("PRAGMA synchronous = FULL");
    this.#isWriting = true;
    try {
      this.run("BEGIN IMMEDIATE");
      const result = work();
      this.run("COMMIT");
      this.onCommit?.();
      return result;
    } finally {
      this.#isWriting = false;
      // A full disk makes SQLite roll back by itself.
      if (this.connection.isTransaction) this.run("ROLLBACK");
      this.connection.exec("PRAGMA synchronous = NORMAL");
    }
  }

  close(): void {
    this.connection.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #prepared(sql: string): StatementSync {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, statement = this.connection.prepare(sql));
    return statement;
  }
}

/** Goes by SQLite's message, since errors from `exec` carry no code. */
export function storageFault(error: unknown): "full" | "busy" | "damaged" | "denied" | undefined {
  const message = error instanceof Error ? error.message : "";
  if (/database or disk is full|disk I\/O error|No space left on device|quota exceeded/i.test(message)) return "full";
  if (/database is locked/.test(message)) return "busy";
  if (/malformed|file is not a database/.test(message)) return "damaged";
  if (/unable to open database|readonly database|Permission denied|Read-only file system/i.test(message)) {
    return "denied";
  }
  return undefined;
}
