import { join } from "node:path";
import type { Logger } from "../../core/logger.ts";
import { exists, filesIn, HostError } from "../data_folder.ts";
import { backupPath, restoreWords } from "./backups.ts";
import { Database } from "./database.ts";
import { EPOCH_KEY, writeDocument } from "./documents.ts";
import { copyDatabase, createDatabaseFile, isSoundDatabase } from "./files.ts";
import { migrate, MIGRATIONS, versionOf } from "./migrations.ts";

const PYTHON_DATABASES = ["t4l.sqlite", "connector.sqlite"] as const;

function howToRestore(dataDir: string): string {
  return `Put a backup back with: t4l ${restoreWords(dataDir)}`;
}

export function hasPythonHost(dataDir: string): boolean {
  return PYTHON_DATABASES.some((name) => exists(join(dataDir, name)));
}

async function create(dataDir: string, log: Logger): Promise<void> {
  const importPythonHost = hasPythonHost(dataDir) ? (await import("./python_import.ts")).importPythonHost : undefined;
  await createDatabaseFile(filesIn(dataDir).database, (path) => {
    using db = new Database(path);
    db.connection.exec("PRAGMA auto_vacuum = INCREMENTAL");
    db.write(() => {
      migrate(db);
      writeDocument(db, EPOCH_KEY, crypto.randomUUID(), Date.now());
      importPythonHost?.(db, dataDir);
    });
  });
  if (importPythonHost) log.info("Took over the data of t4l-server. Its own files are left as they were.");
}

/**
 * The switch changes only the file's header, so it needs no rollback journal. One left by a kill could not be rolled
 * back by `isSoundDatabase`, which only reads, and the host would never start again.
 */
function switchToWal(db: Database): void {
  if (db.value("PRAGMA journal_mode") === "wal") return;
  db.value("PRAGMA journal_mode = MEMORY");
  db.value("PRAGMA journal_mode = WAL");
}

/**
 * Opens a locked data folder's database for serving: made if there never was one, and migrated after a backup.
 * A damaged, vanished or newer one is refused and left as it is.
 */
export async function openForServing(dataDir: string, log: Logger, migrations = MIGRATIONS): Promise<Database> {
  const path = filesIn(dataDir).database;
  if (!exists(path)) {
    if (exists(filesIn(dataDir).tokenSecret) || exists(`${path}-wal`)) {
      throw new HostError(
        `${path} is missing, though this folder has been in use. ${
          howToRestore(dataDir)
        }\nTo start afresh, use an empty folder.`,
      );
    }
    await create(dataDir, log);
  } else if (!isSoundDatabase(path, migrations.length)) {
    throw new HostError(`${path} is damaged, and is left as it is. ${howToRestore(dataDir)}`);
  }
  const db = new Database(path);
  switchToWal(db);
  if (versionOf(db) < migrations.length) {
    const copy = backupPath(dataDir, `before-version-${migrations.length}`);
    await copyDatabase(db, copy);
    migrate(db, migrations);
    log.info(`Migrated the database to version ${migrations.length}. The old one is kept as ${copy}`);
  }
  return db;
}

/** Opens the database of a host that may be running, for a command. */
export function openForCommand(dataDir: string): Database {
  const path = filesIn(dataDir).database;
  if (!exists(path)) throw new HostError(`There is no T4L host in ${dataDir}. Name its folder with --data-dir.`);
  const unusable = new HostError(`${path} is damaged or of another version. Start the host to see what to do.`);
  if (Deno.statSync(path).size === 0) throw unusable;
  const db = new Database(path);
  if (versionOf(db) === MIGRATIONS.length) return db;
  db.close();
  throw unusable;
}
