import type { ReactNode } from "react";
import type { TextKey } from "#i18n/keys.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { retryStorage, storageFault } from "#platform/database.ts";
import { giveFile, unsavedFile } from "#platform/give-file.ts";
import { refreshOfflineCopy } from "#platform/offline/start.ts";
import { offline } from "#platform/offline/state.ts";
import { acceptUpdate } from "#platform/offline/updates.ts";
import { createStore } from "#platform/store.ts";
import { Icon } from "#ui/icon.tsx";
import { useStore } from "#ui/use-store.ts";
import { TaskButton } from "./task-button.tsx";

/** Outside React, since the header is drawn anew for each game. It lasts until the page is loaded again. */
const dismissed = createStore<string[]>([]);

interface BannerProps {
  message: TextKey<"offline">;
  /** Tells one offer from the next. */
  version?: string;
  children?: ReactNode;
}

function Banner({ message, version = "", children }: BannerProps): ReactNode {
  const { t } = useTranslation("offline");
  const hidden = useStore(dismissed);
  const id = message + version;
  if (hidden.includes(id)) return null;
  return (
    <div className="banner offline-banner" role="status">
      <p>{t(message)}</p>
      {children}
      <button
        type="button"
        className="icon-button"
        aria-label={t("hide")}
        onClick={() => dismissed.set([...hidden, id])}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

export function OfflineBanner(): ReactNode {
  const { t } = useTranslation("offline");
  const { offered, fault, updateFault } = useStore(offline);
  if (offered) {
    return (
      <Banner key="offer" message="update.offered" version={offered}>
        <TaskButton task={acceptUpdate} primary>
          {t("update.accept")}
        </TaskButton>
      </Banner>
    );
  }
  const message = fault ? (`fault.${fault}` as const) : updateFault && (`update.${updateFault}` as const);
  if (!message) return null;
  return (
    <Banner message={message}>
      <TaskButton task={refreshOfflineCopy}>{t("retry")}</TaskButton>
    </Banner>
  );
}

export function StorageBanner(): ReactNode {
  const { t } = useTranslation("offline");
  const fault = useStore(storageFault);
  if (!fault) return null;
  return (
    <Banner message={`database.${fault}`}>
      {fault === "unavailable" && <TaskButton task={retryStorage}>{t("retry")}</TaskButton>}
    </Banner>
  );
}

export function UnsavedFileBanner(): ReactNode {
  const { t } = useTranslation("offline");
  const unsaved = useStore(unsavedFile);
  if (!unsaved) return null;
  return (
    <Banner message="file.unsaved" version={String(unsaved.attempt)}>
      <TaskButton task={() => giveFile(unsaved.file, "save")} primary>
        {t("file.save")}
      </TaskButton>
    </Banner>
  );
}
