import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { siteStorageName } from "./site.ts";
import { createStore } from "./store.ts";

const DATABASE_VERSION = 1;

/** Every record has a string `id` as its key, and carries its own format number. */
const STORE_NAMES = ["games", "packs", "attachments", "pins", "notes", "sheets", "seen"] as const;
export type StoreName = (typeof STORE_NAMES)[number];

export type WriteTransaction = IDBPTransaction<unknown, StoreName[], "readwrite">;

export type StorageFault = "full" | "unavailable" | "blocked" | "newer";

export class StorageError extends Error {
  readonly fault: StorageFault;

  constructor(fault: StorageFault, cause?: unknown) {
    super(`Storage is ${fault}`, { cause });
    this.fault = fault;
  }
}

/** Why the last use of the database failed; undefined while it works. */
export const storageFault = createStore<StorageFault | undefined>(undefined);

let connection: Promise<IDBPDatabase> | undefined;
let otherTabs: BroadcastChannel | undefined;
const changeListeners = new Set<(stores: StoreName[]) => void>();

function announce(stores: StoreName[]): void {
  for (const listener of changeListeners) listener(stores);
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

function connect(): Promise<IDBPDatabase> {
  otherTabs ??= Object.assign(new BroadcastChannel(siteStorageName("data")), {
    onmessage: (event: MessageEvent<StoreName[]>) => announce(event.data),
  });
  connection ??= new Promise((resolve, reject) => {
    openDB(siteStorageName("data"), DATABASE_VERSION, {
      upgrade(database: IDBPDatabase): void {
        for (const name of STORE_NAMES) database.createObjectStore(name, { keyPath: "id" });
      },
      blocked: () => reject(new StorageError("blocked")),
      blocking: disconnect,
      terminated: disconnect,
    }).then(resolve, reject);
  });
  return connection;
}

function faultOf(error: unknown): StorageFault {
  if (error instanceof StorageError) return error.fault;
  const name = error instanceof DOMException ? error.name : "";
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "unavailable";
}

/** Browsers drop connections without notice, so a failure gets one more try on a new one. */
async function withDatabase<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const attempt = async (): Promise<Result> => work(await connect());
  try {
    const result = await attempt().catch((error: unknown) => {
      if (faultOf(error) !== "unavailable") throw error;
      disconnect();
      return attempt();
    });
    storageFault.set(undefined);
    return result;
  } catch (error) {
    disconnect();
    storageFault.set(faultOf(error));
    throw new StorageError(faultOf(error), error);
  }
}

export function readRecord<Stored>(store: StoreName, id: string): Promise<Stored | undefined> {
  return withDatabase((database) => database.get(store, id));
}

export function readRecords<Stored>(store: StoreName): Promise<Stored[]> {
  return withDatabase((database) => database.getAll(store));
}

/** All or nothing. Resolves only when the transaction has committed: a request can succeed and still be rolled back. */
export async function write(
  stores: StoreName[],
  work: (transaction: WriteTransaction) => Promise<unknown>,
): Promise<void> {
  await withDatabase(async (database) => {
    const transaction = database.transaction(stores, "readwrite", { durability: "strict" });
    const abortOnFailure = work(transaction).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    await Promise.all([abortOnFailure, transaction.done]);
  });
  announce(stores);
  otherTabs?.postMessage(stores);
}

/** Calls the listener after each committed write to the store, from this tab or another. */
export function onStoreChange(store: StoreName, listener: () => void): void {
  changeListeners.add((stores) => stores.includes(store) && listener());
}
