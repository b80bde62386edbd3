import type { Logger } from "../core/logger.ts";
import { Changes } from "./changes.ts";
import type { ServerConfig } from "./config.ts";
import { randomText } from "./crypto.ts";
import { filesIn, keptSecret } from "./data_folder.ts";
import type { Database } from "./database/database.ts";
import { Nonces } from "./middleware/nonces.ts";
import { RateLimiter } from "./middleware/rate_limiter.ts";
import { Tokens } from "./pairing/tokens.ts";
import { Relay } from "./relay/relay.ts";
import { Upkeep } from "./upkeep.ts";

/** Everything that a route works with. */
export interface Host {
  config: ServerConfig;
  db: Database;
  log: Logger;
  now: () => number;
  changes: Changes;
  tokens: Tokens;
  nonces: Nonces;
  limiter: RateLimiter;
  relay: Relay;
  upkeep: Upkeep;
  mcpKey: string;
  /** Device tokens derive from it. It lives outside the database, so that the database alone reveals none. */
  tokenSecret: string;
}

export function createHost(config: ServerConfig, db: Database, log: Logger, now: () => number = Date.now): Host {
  const files = filesIn(config.dataDir);
  const changes = new Changes();
  const upkeep = new Upkeep({ db, config, log, now });
  db.onCommit = () => {
    changes.notify();
    upkeep.afterCommit();
  };
  return {
    config,
    db,
    log,
    now,
    changes,
    tokens: new Tokens(db),
    nonces: new Nonces(files.nonces, now),
    limiter: new RateLimiter(now),
    relay: new Relay(changes, log),
    upkeep,
    mcpKey: config.mcpKey ?? keptSecret(files.mcpKey, () => randomText(32)),
    tokenSecret: keptSecret(files.tokenSecret, () => randomText(32)),
  };
}
