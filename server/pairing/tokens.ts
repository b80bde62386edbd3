import type { KeyObject } from "node:crypto";
import { importPublicKey, sha256 } from "../crypto.ts";
import type { Database } from "../database/database.ts";
import { findToken, type Token } from "./devices.ts";

/** A token with its phone's key, ready to verify with. */
export interface KeyedToken extends Token {
  key: KeyObject;
}

/** Tokens that were issued and have been shown. A stranger's never gets in, so it stays small. */
export class Tokens {
  readonly #known = new Map<string, KeyedToken>();
  #dataVersion?: number;

  constructor(private readonly db: Database) {}

  find(accessToken: string): KeyedToken | undefined {
    // `t4l devices revoke` writes from another process, and SQLite changes this number when any other has.
    const dataVersion = this.db.value<number>("PRAGMA data_version");
    if (dataVersion !== this.#dataVersion) this.forget();
    this.#dataVersion = dataVersion;
    return this.#known.get(accessToken) ?? this.#read(accessToken);
  }

  /** For when this process has changed a token. */
  forget(): void {
    this.#known.clear();
  }

  #read(accessToken: string): KeyedToken | undefined {
    const token = findToken(this.db, sha256(accessToken));
    if (!token) return undefined;
    const keyed = { ...token, key: importPublicKey(token.publicKey) };
    this.#known.set(accessToken, keyed);
    return keyed;
  }
}
