import { type ReactNode, useState } from "react";
import { type PlayerData, writeBackup } from "#core/backup/format.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { StorageError } from "#platform/database.ts";
import { download } from "#platform/download.ts";
import { Icon } from "#ui/icon.tsx";
import { Page } from "#ui/page.tsx";
import { readDevice } from "./backup-device.ts";
import { Counts, holdsAnything, useExplanation } from "./backup-status.tsx";
import { Failure } from "./remove-button.tsx";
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
  download(name, writeBackup(data, now));
  return { data, name };
}

export default function BackupPage(): ReactNode {
  const { t } = useTranslation("notes");
  const explain = useExplanation();
  const [{ data, name, error }, setExported] = useState<Exported>({});
  const save = (): Promise<void> => exportDevice().then(setExported, (error) => setExported({ error }));
  return (
    <Page title={t("backup.title")}>
      <h1>{t("backup.title")}</h1>
      <p className="lead">{t("backup.lead")}</p>
      <div className="buttons">
        <button type="button" className="button button-primary" onClick={save}>
          <Icon name="download" />
          {t("backup.export")}
        </button>
      </div>
      <div role="status">
        {data && <p>{name ? t("backup.exported", { name }) : t("backup.nothingYet")}</p>}
        {data && <Counts data={data} />}
      </div>
      <Failure>{error !== undefined && (error instanceof StorageError ? t("unreadable") : explain(error))}</Failure>
      <p className="muted">{t("backup.safari")}</p>
      <RestoreSection />
    </Page>
  );
}
