import { useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { StorageError, type StorageFault } from "#platform/database.ts";

export interface Saving {
  busy: boolean;
  /** Why the last write failed. */
  fault?: StorageFault;
  /** The same, in words for the player. */
  failure?: string;
  /** Follows a write, and resolves to whether it was committed. */
  attempt(write: Promise<unknown>): Promise<boolean>;
  dismiss(): void;
}

/** The state of a component's writes to the database. */
export function useSaving(): Saving {
  const { t } = useTranslation();
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<StorageFault>();
  async function attempt(write: Promise<unknown>): Promise<boolean> {
    setBusy(true);
    const outcome = await write.then(
      () => undefined,
      (error: unknown) => (error instanceof StorageError ? error.fault : "unavailable"),
    );
    setBusy(false);
    setFault(outcome);
    return !outcome;
  }
  return { busy, fault, failure: fault && t(`storage.${fault}`), attempt, dismiss: () => setFault(undefined) };
}
