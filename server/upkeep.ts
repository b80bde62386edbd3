import { LIMITS } from "../core/protocol/limits.ts";
import { pruneBundles } from "./bundles/bundles.ts";
import { backUpDaily } from "./database/backups.ts";
import type { Database } from "./database/database.ts";
import type { Host } from "./host.ts";
import { refusalFor } from "./middleware/failure.ts";

const HOUR_MS = 3_600_000;
const QUIET_MS = 2000;
/** Longer than the gaps inside a sync or a turn, so that nobody waits for what follows a rest. */
const REST_MS = 5000;
const COMMITS_PER_CHECKPOINT = 20;

function checkpoint(db: Database): void {
  db.all("PRAGMA wal_checkpoint(PASSIVE)");
}

/** Work that no caller should wait for: checkpoints, pruning bundles once they stop coming, and the daily backup. */
export class Upkeep {
  #pruning?: ReturnType<typeof setTimeout>;
  #backingUp?: ReturnType<typeof setTimeout>;
  #checkpointing?: ReturnType<typeof setTimeout>;
  #resting?: ReturnType<typeof setTimeout>;
  #backup = Promise.resolve();
  #unpruned = 0;
  #commits = 0;
  /** Called when commits have stopped coming. */
  onRest?: () => void;

  constructor(private readonly host: Pick<Host, "db" | "config" | "log" | "now">) {}

  /** Looks whether the day's backup is due after `delayMs`, and hourly from then on. */
  start(delayMs: number = HOUR_MS): void {
    this.#backingUp = setTimeout(() => {
      this.#backup = this.#backUp();
      this.start();
    }, delayMs);
  }

  afterCommit(): void {
    (this.#resting ??= setTimeout(() => this.onRest?.(), REST_MS)).refresh();
    // After a checkpoint SQLite writes its WAL from the start, and a flush is a third quicker when the file does not grow.
    if (++this.#commits % COMMITS_PER_CHECKPOINT !== 0) return;
    clearTimeout(this.#checkpointing);
    this.#checkpointing = setTimeout(() => this.#attempt(checkpoint));
  }

  /** Bundles that keep coming are still pruned, a batch at a time. */
  afterBundle(): void {
    clearTimeout(this.#pruning);
    this.#pruning = setTimeout(() => this.#prune(), ++this.#unpruned < LIMITS.wholeBundles ? QUIET_MS : 0);
  }

  async stop(): Promise<void> {
    clearTimeout(this.#backingUp);
    clearTimeout(this.#pruning);
    await this.#backup;
    clearTimeout(this.#checkpointing);
    clearTimeout(this.#resting);
    if (this.#unpruned > 0) this.#prune();
  }

  #prune(): void {
    this.#unpruned = 0;
    this.#attempt((db) => {
      pruneBundles(db);
      db.all("PRAGMA incremental_vacuum");
      checkpoint(db);
    });
  }

  /** Nobody waits for the work, so a failure is only logged. */
  #attempt(work: (db: Database) => void): void {
    try {
      work(this.host.db);
    } catch (error) {
      refusalFor(error, this.host.log);
    }
  }

  async #backUp(): Promise<void> {
    const { db, config, log, now } = this.host;
    try {
      const path = await backUpDaily(db, config.dataDir, now());
      if (path) log.debug(`Backed up to ${path}`);
    } catch (error) {
      refusalFor(error, log);
      log.error("Today's backup could not be made. The next try is in an hour.");
    }
  }
}
