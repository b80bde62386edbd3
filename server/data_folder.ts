import { join } from "node:path";

/** The files of a data folder. */
export function filesIn(dataDir: string): Record<
  "database" | "lock" | "host" | "mcpKey" | "tokenSecret" | "revoked" | "nonces" | "backups",
  string
> {
  return {
    database: join(dataDir, "host.sqlite"),
    lock: join(dataDir, "host.lock"),
    host: join(dataDir, "host.json"),
    mcpKey: join(dataDir, "mcp.key"),
    tokenSecret: join(dataDir, "token.key"),
    revoked: join(dataDir, "revoked-tokens.txt"),
    nonces: join(dataDir, "nonces.txt"),
    backups: join(dataDir, "backups"),
  };
}

/** A reason why a data folder or address cannot be used, with what to do about it. It is shown as it is. */
export class HostError extends Error {}

/** Takes the folder for this process. The system lets go of it when the process ends, however that happens. */
export function lockDataFolder(dataDir: string): Disposable {
  const file = Deno.openSync(filesIn(dataDir).lock, { write: true, create: true, mode: 0o600 });
  if (!file.tryLockSync(true)) {
    file.close();
    throw new HostError(`Another T4L host is running on ${dataDir}. Stop it first, or choose another --data-dir.`);
  }
  return {
    [Symbol.dispose]() {
      // Closing is not enough while a child that is being spawned still shares the file.
      file.unlockSync();
      file.close();
    },
  };
}

export function exists(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return false;
    throw error;
  }
}

/** The secret in a private file, which is made on first use. */
export function keptSecret(path: string, make: () => string): string {
  const kept = exists(path) ? Deno.readTextFileSync(path).trim() : "";
  if (kept) return kept;
  const secret = make();
  Deno.writeTextFileSync(path, `${secret}\n`, { mode: 0o600 });
  return secret;
}

/** Waits until a file, or a folder's list of names, is on the disk. */
export function flush(path: string): void {
  const file = Deno.openSync(path);
  try {
    file.syncSync();
  } finally {
    file.close();
  }
}
