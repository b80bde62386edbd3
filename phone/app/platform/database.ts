import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import {
  currentRecord,
  type Period,
  type Selection,
  type SessionLog,
  type Storage,
  type Stored,
} from "../../client/documents.ts";

const STORES = ["documents", "sessions"];

/** Reading this many takes a slow phone about two frames. */
const SESSIONS_A_PAGE = 250;

/** Step n takes a database from version n to n + 1. A released step never changes, since stored data must keep opening. */
const UPGRADES: ((database: IDBPDatabase) => void)[] = [
  (database) => {
    database.createObjectStore("documents");
    database.createObjectStore("sessions").createIndex("startedAt", "startedAt");
  },
];

/** What other tabs do to the database. */
export interface OtherTabs {
  changed(selection: Selection): void;
  /** It was erased, or a newer version of the app needs it. */
  takenAway(): void;
}

/** The device's data in IndexedDB. Sessions are stored as JSON text, which loads several times faster than objects. */
export function openStorage(otherTabs: OtherTabs): Storage & { pages(): AsyncIterable<SessionLog[]> } {
  const channel = new BroadcastChannel("t4l");
  channel.onmessage = ({ data }) => data ? otherTabs.changed(data) : otherTabs.takenAway();

  let opening: Promise<IDBPDatabase> | undefined;
  async function begin<Mode extends "readonly" | "readwrite">(mode: Mode, isRetry = false): Promise<Transaction<Mode>> {
    opening ??= openDB("t4l", UPGRADES.length, {
      upgrade: (database, from) => UPGRADES.slice(from).forEach((upgrade) => upgrade(database)),
      blocking: otherTabs.takenAway,
    });
    try {
      return (await opening).transaction(STORES, mode, { durability: "strict" });
    } catch (error) {
      // Safari drops the connection of an app that has been in the background.
      opening = undefined;
      if (isRetry) throw error;
      return begin(mode, true);
    }
  }

  return {
    read: async (selection) => read(await begin("readonly"), selection),
    async *pages() {
      for (let after = "";;) {
        const sessions = (await begin("readonly")).objectStore("sessions");
        const page = logsOf(await sessions.getAll(IDBKeyRange.lowerBound(after, true), SESSIONS_A_PAGE));
        yield page;
        if (page.length < SESSIONS_A_PAGE) return;
        after = page.at(-1)!.sessionId;
      }
    },
    async update(selection, change) {
      const transaction = await begin("readwrite");
      const stored = change(await read(transaction, selection));
      const documents = Object.entries(stored.documents);
      await Promise.all([
        ...documents.map(([name, value]) => transaction.objectStore("documents").put(value, name)),
        ...stored.sessions.map((log) => transaction.objectStore("sessions").put(entryOf(log), log.sessionId)),
        transaction.done,
      ]);
      const sessionIds = stored.sessions.map(({ sessionId }) => sessionId);
      if (documents.length + sessionIds.length > 0) {
        channel.postMessage({ names: Object.keys(stored.documents), sessionIds });
      }
      return stored;
    },
    async erase() {
      const transaction = await begin("readwrite");
      await Promise.all([...STORES.map((name) => transaction.objectStore(name).clear()), transaction.done]);
      channel.postMessage(null);
    },
  };
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

interface Entry {
  startedAt: string;
  json: string;
}

function logsOf(entries: (Entry | undefined)[]): SessionLog[] {
  return entries.flatMap((entry) => entry ? JSON.parse(entry.json) : []);
}

function entryOf(log: SessionLog): Entry {
  return { startedAt: currentRecord(log)?.session?.startedAt ?? "", json: JSON.stringify(log) };
}

async function read(
  transaction: Transaction<"readonly" | "readwrite">,
  selection: Selection | Period,
): Promise<Stored> {
  const documents = transaction.objectStore("documents");
  const sessions = transaction.objectStore("sessions");
  const [names, values, entries] = await Promise.all(
    "since" in selection
      ? [
        documents.getAllKeys(),
        documents.getAll(),
        sessions.index("startedAt").getAll(IDBKeyRange.lowerBound(selection.since)),
      ]
      : [
        selection.names,
        Promise.all(selection.names.map((name) => documents.get(name))),
        Promise.all(selection.sessionIds.map((id) => sessions.get(id))),
      ],
  );
  return {
    documents: Object.fromEntries(names.flatMap((name, at) => values[at] === undefined ? [] : [[name, values[at]]])),
    sessions: logsOf(entries),
  };
}
