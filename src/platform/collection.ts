import type { StoredRecords, StoreName } from "#core/records/stores.ts";
import { onStoreChange, readRecords, write } from "./database.ts";
import { createStore, type Store } from "./store.ts";

/** All records of one store, kept up to date. The value is undefined until they have been read. */
export interface Collection<Stored> extends Store<Stored[] | undefined> {
  /** Resolves once committed; rejects with a StorageError. */
  put(record: Stored): Promise<void>;
  remove(id: string): Promise<void>;
  /** Reads the store again. It follows every write by itself; await this to know that a write is on show. */
  refresh(): Promise<void>;
}

/** `present` gives the records as pages are to show them. */
export function collection<Name extends StoreName>(
  name: Name,
  present: (records: StoredRecords[Name][]) => StoredRecords[Name][] = (records) => records,
): Collection<StoredRecords[Name]> {
  const records = createStore<StoredRecords[Name][] | undefined>(undefined);
  let following = false;
  // A failure is reported through storageFault; what was last read stays on show.
  const refresh = (): Promise<void> =>
    readRecords(name)
      .then(present)
      .then(records.set, () => records.set(records.get() ?? []));
  return {
    ...records,
    subscribe(listener: () => void): () => void {
      if (!following) {
        following = true;
        onStoreChange(name, refresh);
        refresh();
      }
      return records.subscribe(listener);
    },
    refresh,
    put: (record) => write([name], (transaction) => transaction.objectStore(name).put(record)),
    remove: (id) => write([name], (transaction) => transaction.objectStore(name).delete(id)),
  };
}
