import { type ChatMessage, CONVERSATION_ID } from "../../core/protocol/chat.ts";
import { wireTime } from "../../core/protocol/time.ts";
import type { Database } from "../database/database.ts";

/** What a message holds beyond its bookkeeping. */
export type MessageFields = Omit<
  ChatMessage,
  "seq" | "conversationId" | "role" | "status" | "visibility" | "createdAt" | "updatedAt"
>;

interface Row extends Pick<ChatMessage, "seq" | "role" | "status" | "visibility"> {
  created_at: number;
  updated_at: number;
  fields: string;
}

function messageOf({ seq, role, status, visibility, created_at, updated_at, fields }: Row): ChatMessage {
  const { content, ...optional }: MessageFields = JSON.parse(fields);
  return {
    seq,
    conversationId: CONVERSATION_ID,
    role,
    content,
    status,
    visibility,
    createdAt: wireTime(created_at),
    updatedAt: wireTime(updated_at),
    ...optional,
  };
}

function select(db: Database, clause: string, ...values: (string | number)[]): ChatMessage[] {
  return db.all<Row>(`SELECT * FROM messages ${clause}`, ...values).map(messageOf);
}

export function messageBySeq(db: Database, seq: number): ChatMessage | undefined {
  return select(db, "WHERE seq = ?", seq)[0];
}

export function messageByRetryKey(db: Database, retryKey: string): ChatMessage | undefined {
  return select(db, "WHERE retry_key = ?", retryKey)[0];
}

/** A negative `limit` means all of them. */
export function visibleAfter(db: Database, seq: number, limit: number): ChatMessage[] {
  return select(db, "WHERE seq > ? AND visibility = 'visible' ORDER BY seq LIMIT ?", seq, limit);
}

/** Oldest first. */
export function recentVisible(db: Database, limit: number): ChatMessage[] {
  return select(db, "WHERE visibility = 'visible' ORDER BY seq DESC LIMIT ?", limit).reverse();
}

/** The first `seq`, from `since` on, after which at most `count` visible messages follow. */
export function seqBeforeNewest(db: Database, since: number, count: number): number {
  const clause = "WHERE seq > ? AND visibility = 'visible' ORDER BY seq DESC LIMIT 1 OFFSET ?";
  return select(db, clause, since, count)[0]?.seq ?? since;
}

export function pendingMessages(db: Database, limit = -1): ChatMessage[] {
  return select(db, "WHERE status = 'pending' ORDER BY seq LIMIT ?", limit);
}

export function newestUserMessage(db: Database): ChatMessage | undefined {
  return select(db, "WHERE role = 'user' ORDER BY seq DESC LIMIT 1")[0];
}

export function insertMessage(
  db: Database,
  { role, visibility = "visible", retryKey }: Pick<ChatMessage, "role"> & {
    visibility?: Row["visibility"];
    retryKey?: string;
  },
  fields: MessageFields,
  now: number,
): ChatMessage {
  const [row] = db.write(() =>
    db.all<Row>(
      `INSERT INTO messages (role, status, visibility, retry_key, created_at, updated_at, fields)
       VALUES (?1, ?2, ?3, ?4, ?5, ?5, ?6) RETURNING *`,
      role,
      role === "user" ? "pending" : "complete",
      visibility,
      retryKey ?? null,
      now,
      JSON.stringify(fields),
    )
  );
  return messageOf(row as Row);
}

export function setLanguageTag(db: Database, seq: number, languageTag: string): void {
  db.write(() =>
    db.run("UPDATE messages SET fields = json_set(fields, '$.languageTag', ?) WHERE seq = ?", languageTag, seq)
  );
}

/** Marks the pending messages from one `seq` to another as answered, and says how many there were. */
export function markAnswered(db: Database, from: number, to: number, now: number): number {
  return db.run(
    "UPDATE messages INDEXED BY pending_messages SET status = 'answered', updated_at = ? WHERE status = 'pending' AND seq BETWEEN ? AND ?",
    now,
    from,
    to,
  );
}
