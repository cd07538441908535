import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { migrateRecord, STORE_NAMES, STORES, type StoredRecords, type StoreName } from "#core/records/stores.ts";
import { siteStorageName } from "./site.ts";
import { createStore } from "./store.ts";

/** Safari has been known never to answer a request to open a database. */
const OPEN_WITHIN_MS = 4000;

export type WriteTransaction = IDBPTransaction<unknown, StoreName[], "readwrite">;

export type StorageFault = "full" | "unavailable" | "blocked";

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
let isBlocked = false;
let hasAskedToPersist = false;
let otherTabs: BroadcastChannel | undefined;
const changeListeners = new Set<(stores: StoreName[]) => void>();

function announce(stores: StoreName[]): void {
  for (const listener of changeListeners) listener(stores);
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

function missingStores(database: IDBPDatabase): StoreName[] {
  return STORE_NAMES.filter((name) => !database.objectStoreNames.contains(name));
}

/**
 * Opens whichever version is there, and raises it only to add the stores that it lacks. Stores are never removed, so an
 * older tab, or a version that was rolled back to, goes on using a database that a newer one has upgraded.
 */
async function open(blocked: () => void, version?: number): Promise<IDBPDatabase> {
  const database = await openDB(siteStorageName("data"), version, {
    upgrade(upgraded: IDBPDatabase): void {
      for (const name of missingStores(upgraded)) upgraded.createObjectStore(name, { keyPath: "id" });
    },
    blocked,
    blocking(): void {
      database.close();
      disconnect();
    },
    terminated: disconnect,
  });
  if (missingStores(database).length === 0) return database;
  database.close();
  return open(blocked, database.version + 1);
}

/** Gives up on a request that is blocked or unanswered. Should it succeed later, all that was shown is read again. */
function openPromptly(): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    let givenUp = false;
    const giveUp = (fault: StorageFault): void => {
      givenUp = true;
      isBlocked ||= fault === "blocked";
      reject(new StorageError(fault));
    };
    setTimeout(() => giveUp("unavailable"), OPEN_WITHIN_MS);
    open(() => giveUp("blocked"))
      .finally(() => {
        isBlocked = false;
      })
      .then((database) => {
        if (!givenUp) return resolve(database);
        database.close();
        retryStorage();
      }, reject);
  });
}

function connect(): Promise<IDBPDatabase> {
  otherTabs ??= Object.assign(new BroadcastChannel(siteStorageName("data")), {
    onmessage: (event: MessageEvent<StoreName[]>) => announce(event.data),
  });
  // Another request would only queue behind the blocked one.
  if (isBlocked) return Promise.reject(new StorageError("blocked"));
  connection ??= openPromptly();
  return connection;
}

function faultOf(error: unknown): StorageFault {
  if (error instanceof StorageError) return error.fault;
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable";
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

/** Given a `transaction`, it reads inside it, so that a write can depend on what is stored. */
export async function readRecord<Name extends StoreName>(
  store: Name,
  id: string | IDBKeyRange,
  transaction?: WriteTransaction,
): Promise<StoredRecords[Name] | undefined> {
  const record = await (transaction?.objectStore(store).get(id) ?? withDatabase((database) => database.get(store, id)));
  return migrateRecord(store, record);
}

export async function readRecords<Name extends StoreName>(
  store: Name,
  transaction?: WriteTransaction,
): Promise<StoredRecords[Name][]> {
  const records = await (transaction?.objectStore(store).getAll() ??
    withDatabase((database) => database.getAll(store)));
  return records.map((record) => migrateRecord(store, record));
}

export function readIds(store: StoreName): Promise<string[]> {
  return withDatabase(async (database) => (await database.getAllKeys(store)).map(String));
}

export function countRecords(store: StoreName): Promise<number> {
  return withDatabase((database) => database.count(store));
}

/** Tries the database again after a fault, and has every reader refresh if it works. */
export function retryStorage(): void {
  withDatabase(async () => announce([...STORE_NAMES])).catch(() => undefined);
}

/** A browser that refused may agree on a later visit. Firefox puts the question to the player, so a visit asks once. */
function askForPersistence(written: StoreName[]): void {
  const holdsPlayersWork = written.some((store) => "since" in STORES[store].backup);
  if (hasAskedToPersist || !holdsPlayersWork) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.();
}

/** Writes all or nothing. It resolves only when the transaction has committed: a request can succeed and still be rolled back. */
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
  askForPersistence(stores);
  announce(stores);
  otherTabs?.postMessage(stores);
}

/** Calls the listener after each committed write to the store, from this tab or another, until the result is called. */
export function onStoreChange(store: StoreName, listener: () => void): () => void {
  const onChange = (stores: StoreName[]): unknown => stores.includes(store) && listener();
  changeListeners.add(onChange);
  return () => void changeListeners.delete(onChange);
}
