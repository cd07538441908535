import "#i18n/backup-texts.ts";
import { type ReactNode, useState } from "react";
import { type PlayerData, writeBackup } from "#core/records/backup/format.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { StorageError } from "#platform/database.ts";
import { giveFile } from "#platform/give-file.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { Icon } from "#ui/icon.tsx";
import { Page } from "#ui/page.tsx";
import { readDevice, withPictures } from "./backup-device.ts";
import { Counts, holdsAnything, useExplanation } from "./backup-status.tsx";
import { RestoreSection } from "./restore-section.tsx";

interface Exported {
  data?: PlayerData;
  name?: string;
  error?: unknown;
}

async function exportDevice(): Promise<Exported> {
  const data = await readDevice();
  if (!holdsAnything(data)) return { data };
  const now = new Date();
  // Swedish writes the local date as ISO 8601 does.
  const name = `rozjemca-${now.toLocaleDateString("sv")}.json`;
  const backup = writeBackup(await withPictures(data), now);
  giveFile(new File([backup], name, { type: backup.type }), "save");
  return { data, name };
}

export default function BackupPage(): ReactNode {
  const { t } = useTranslation("backup");
  const explain = useExplanation();
  const [{ data, name, error }, setExported] = useState<Exported>({});
  const [busy, setBusy] = useState(false);
  // A large backup takes seconds, and a player who taps again meanwhile wants no second file.
  async function save(): Promise<void> {
    if (busy) return;
    setBusy(true);
    setExported(await exportDevice().catch((error: unknown) => ({ error })));
    setBusy(false);
  }
  return (
    <Page title={t("common:backup")}>
      <h1>{t("common:backup")}</h1>
      <p className="lead">{t("lead")}</p>
      <div className="buttons">
        <button type="button" className="button button-primary" aria-busy={busy} onClick={save}>
          <Icon name="download" />
          {t("export")}
        </button>
      </div>
      <div role="status">
        {data && <p>{name ? t("exported", { name }) : t("nothingYet")}</p>}
        {data && <Counts data={data} />}
      </div>
      <ErrorMessage>
        {error !== undefined && (error instanceof StorageError ? t("common:notes.unreadable") : explain(error))}
      </ErrorMessage>
      <p className="muted">{t("withoutBooks")}</p>
      <p className="muted">{t("safari")}</p>
      <RestoreSection />
    </Page>
  );
}
