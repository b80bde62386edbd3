import { batch, computed, type Signal, signal } from "@preact/signals";
import { History } from "../../core/history/history.ts";
import type { LogRecord, Session } from "../../core/history/session.ts";
import type { Hold } from "../../core/protocol/status.ts";
import { setupOf } from "../../core/state/phone_state.ts";
import type { Setup } from "../../core/state/setup.ts";
import { type Accepted, type Action, reduce } from "./actions.ts";
import {
  currentRecord,
  type DocumentName,
  type Documents,
  EMPTY_DOCUMENTS,
  type Selection,
  type SessionLog,
  type StateDocument,
  type Storage,
  type Stored,
} from "./documents.ts";

type Changed<Name extends DocumentName> = Partial<Pick<Documents, Name>> & { sessions?: SessionLog[] };

/**
 * What one device knows, as signals. Every change is worked out from what is stored at that moment and is durable before
 * any signal shows it, so neither a crash nor a second tab can lose one.
 */
export class Device {
  readonly #storage: Storage;
  readonly #documents = new Map<DocumentName, Signal<unknown>>();
  readonly #sessions = new Map<string, SessionLog>();
  readonly #unsentBySession = new Map<string, LogRecord[]>();
  readonly #unsent = signal<LogRecord[]>([]);
  readonly #log = signal({ history: new History() });
  readonly #state = computed(() => stateOf(this.get("state")));

  private constructor(storage: Storage, stored: Stored) {
    this.#storage = storage;
    for (const [name, empty] of Object.entries(EMPTY_DOCUMENTS)) {
      this.#documents.set(name as DocumentName, signal(empty));
    }
    this.#show(stored);
  }

  /** With `since`, older sessions may be missing until `readOlder` has read them. Sync must not start before that. */
  static async open(storage: Storage, since = ""): Promise<Device> {
    return new Device(storage, await storage.read({ since }));
  }

  get<Name extends DocumentName>(name: Name): Documents[Name] {
    return this.#documents.get(name)!.value as Documents[Name];
  }

  /** The accepted state, with all that was done here since the last sync. */
  get state(): Accepted {
    return this.#state.value;
  }

  get setup(): Setup | undefined {
    return setupOf(this.state);
  }

  /** Always the same object, so reading it here is what subscribes to its changes. */
  get history(): History {
    return this.#log.value.history;
  }

  /** The log records that have not yet come back from the host. */
  get unsentRecords(): LogRecord[] {
    return this.#unsent.value;
  }

  get isPaired(): boolean {
    return this.get("link")?.credentials !== undefined;
  }

  /** The host's hold, unless it was lifted here. */
  get hold(): Hold | undefined {
    const hold = this.get("status")?.hold;
    return hold && hold.seq !== this.get("chat").releasedHoldSeq ? hold : undefined;
  }

  /** The ids of all sessions that have a record, withdrawn ones too. */
  sessionIds(): string[] {
    return [...this.#sessions.keys()];
  }

  /** Changes the named documents and sessions together. What `work` leaves out, or returns as it was, is not written. */
  async change<Name extends DocumentName>(
    names: Name[],
    work: (documents: Pick<Documents, Name>, sessions: Map<string, SessionLog>) => Changed<Name> | undefined,
    sessionIds: string[] = [],
  ): Promise<void> {
    const written = await this.#storage.update({ names, sessionIds: [...new Set(sessionIds)] }, (stored) => {
      const before = { ...EMPTY_DOCUMENTS, ...stored.documents };
      const logs = new Map<string, SessionLog>(sessionIds.map((id) => [id, { sessionId: id, sent: [], unsent: [] }]));
      for (const log of stored.sessions) logs.set(log.sessionId, log);
      const { sessions = [], ...after } = work(before, logs) ?? {};
      const changed = Object.entries(after).filter(([name, value]) => value !== before[name as Name]);
      return { documents: Object.fromEntries(changed), sessions };
    });
    this.#show(written);
  }

  update<Name extends DocumentName>(name: Name, work: (document: Documents[Name]) => Documents[Name]): Promise<void> {
    return this.change([name], (documents) => ({ [name]: work(documents[name]) } as Changed<Name>));
  }

  dispatch(...actions: Action[]): Promise<void> {
    return this.update("state", (state) => withActions(state, actions));
  }

  /** Adds to the log. A record that is known already changes nothing. */
  record(records: LogRecord[]): Promise<void> {
    const sessionIds = records.map(({ sessionId }) => sessionId);
    return this.change([], (_, logs) => ({ sessions: withRecords(logs, records) }), sessionIds);
  }

  /** Reads from storage again, as when another tab has written to it. */
  async refresh(selection: Selection): Promise<void> {
    this.#show(await this.#storage.read(selection));
  }

  /** Takes in the whole log a page at a time, so that taps are answered meanwhile. The signals change once, at the end. */
  async readOlder(pages: AsyncIterable<SessionLog[]>): Promise<void> {
    let isNews = false;
    for await (const page of pages) isNews = this.#take(page) || isNews;
    batch(() => this.#announce(isNews));
  }

  async erase(): Promise<void> {
    await this.#storage.erase();
    this.#sessions.clear();
    this.#unsentBySession.clear();
    batch(() => {
      this.#log.value = { history: new History() };
      this.#unsent.value = [];
      this.#show({ documents: EMPTY_DOCUMENTS, sessions: [] });
    });
  }

  #show({ documents, sessions }: Stored): void {
    batch(() => {
      for (const [name, value] of Object.entries(documents)) this.#documents.get(name as DocumentName)!.value = value;
      if (sessions.length > 0) this.#announce(this.#take(sessions));
    });
  }

  /** Returns whether the history has changed. */
  #take(sessions: SessionLog[]): boolean {
    const records: LogRecord[] = [];
    for (const log of sessions) {
      const record = currentRecord(log);
      if (record && record.id !== currentRecord(this.#sessions.get(log.sessionId))?.id) records.push(record);
      this.#sessions.set(log.sessionId, log);
      if (log.unsent.length > 0) this.#unsentBySession.set(log.sessionId, log.unsent);
      else this.#unsentBySession.delete(log.sessionId);
    }
    // In order of time, each session lands at the end of the indexes.
    const startOf = ({ session }: LogRecord) => session?.startedAt ?? "";
    const { history } = this.#log.peek();
    for (const record of records.sort((a, b) => startOf(a) < startOf(b) ? -1 : 1)) history.apply(record);
    return records.length > 0;
  }

  #announce(hasHistoryChanged: boolean): void {
    if (hasHistoryChanged) this.#log.value = { ...this.#log.peek() };
    this.#unsent.value = [...this.#unsentBySession.values()].flat();
  }
}

export function stateOf({ synced, queue }: StateDocument): Accepted {
  return queue.reduce(reduce, synced);
}

export function withActions(state: StateDocument, actions: Action[]): StateDocument {
  return actions.length === 0 ? state : { ...state, queue: [...state.queue, ...actions] };
}

/** A record that adds, corrects or, with null, withdraws a session. */
export function recordOf(sessionId: string, session: Session | null): LogRecord {
  return { id: crypto.randomUUID(), sessionId, session };
}

/** The logs of these records' sessions, with the new records as unsent. */
export function withRecords(logs: Map<string, SessionLog>, records: LogRecord[]): SessionLog[] {
  for (const record of records) {
    const log = logs.get(record.sessionId)!;
    if ([...log.sent, ...log.unsent].some(({ id }) => id === record.id)) continue;
    logs.set(record.sessionId, { ...log, unsent: [...log.unsent, record] });
  }
  return [...logs.values()];
}
