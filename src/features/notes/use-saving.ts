import { useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import type { StorageError, StorageFault } from "#platform/database.ts";

interface Saving {
  busy: boolean;
  /** Says that the last write was not saved, and why. */
  failure?: string;
  attempt(write: Promise<unknown>): void;
  dismiss(): void;
}

export function useSaving(): Saving {
  const { t } = useTranslation();
  const [{ busy = false, fault }, setState] = useState<{ busy?: boolean; fault?: StorageFault }>({});
  const dismiss = (): void => setState({});
  const attempt = (write: Promise<unknown>): void => {
    setState({ busy: true });
    write.then(dismiss, (error: Partial<StorageError>) => setState({ fault: error.fault ?? "unavailable" }));
  };
  return { busy, failure: fault && t(`storage.${fault}`), attempt, dismiss };
}
