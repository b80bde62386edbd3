import { exists, filesIn, flush } from "../data_folder.ts";
import type { Database } from "../database/database.ts";

export interface Token {
  tokenId: string;
  deviceId: string;
  agentId: string;
  publicKey: string;
  /** Separated by spaces. */
  scopes: string;
  expiresAt: number;
  revokedAt: number | null;
  seenAt: number;
}

interface Device {
  deviceId: string;
  name: string;
  platform: string;
  pairedAt: number;
  seenAt: number;
  state: "active" | "expired" | "revoked";
}

const SEEN_PRECISION_MS = 60_000;

export function findToken(db: Database, tokenHash: string): Token | undefined {
  return db.get<Token>(
    `SELECT token_id AS tokenId, device_id AS deviceId, agent_id AS agentId, public_key AS publicKey, scopes,
       expires_at AS expiresAt, revoked_at AS revokedAt, seen_at AS seenAt
     FROM tokens JOIN devices USING (device_id) WHERE token_hash = ?`,
    tokenHash,
  );
}

export function isRevoked(db: Database, { tokenId }: Token): boolean {
  return db.value("SELECT revoked_at FROM tokens WHERE token_id = ?", tokenId) !== null;
}

export function markSeen(db: Database, token: Token, now: number): void {
  if (now - token.seenAt > SEEN_PRECISION_MS) {
    db.run("UPDATE devices SET seen_at = ? WHERE device_id = ?", now, token.deviceId);
    token.seenAt = now;
  }
}

export function listDevices(db: Database, now: number): Device[] {
  return db.all<Device>(
    `SELECT device_id AS deviceId, name, platform, paired_at AS pairedAt, seen_at AS seenAt,
       CASE WHEN max(revoked_at IS NULL AND expires_at > ?) THEN 'active'
            WHEN max(revoked_at IS NULL) THEN 'expired' ELSE 'revoked' END AS state
     FROM devices JOIN tokens USING (device_id) GROUP BY device_id ORDER BY paired_at`,
    now,
  );
}

/** The agents whose tokens are still good. */
export function agentsOfPhones(db: Database, now: number): string[] {
  const sql = "SELECT DISTINCT agent_id AS id FROM tokens WHERE revoked_at IS NULL AND expires_at > ?";
  return db.all<{ id: string }>(sql, now).map(({ id }) => id);
}

/**
 * Shuts a phone out. Its token ids also go into a file of their own, so that restoring a backup over a damaged
 * database cannot let it back in.
 */
export function revokeDevice(db: Database, dataDir: string, deviceId: string, now: number): void {
  db.write(() => {
    db.run("UPDATE pairings SET status = 'superseded' WHERE device_id = ? AND status != 'completed'", deviceId);
    const revoked = db.all<{ id: string }>(
      "UPDATE tokens SET revoked_at = ? WHERE device_id = ? AND revoked_at IS NULL RETURNING token_id AS id",
      now,
      deviceId,
    );
    const path = filesIn(dataDir).revoked;
    Deno.writeTextFileSync(path, revoked.map(({ id }) => `${id}\n`).join(""), { append: true, mode: 0o600 });
    flush(path);
  });
}

/** Revokes again what `revokeDevice` wrote down. */
export function revokeRemembered(db: Database, dataDir: string, now: number): void {
  const path = filesIn(dataDir).revoked;
  for (const tokenId of exists(path) ? Deno.readTextFileSync(path).split("\n") : []) {
    db.run("UPDATE tokens SET revoked_at = ? WHERE token_id = ? AND revoked_at IS NULL", now, tokenId);
  }
}
