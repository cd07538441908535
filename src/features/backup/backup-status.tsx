import type { ReactNode } from "react";
import { BACKUP_MEGABYTES, BACKUP_PARTS, BackupError, type PlayerData } from "#core/records/backup/format.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { StorageError } from "#platform/database.ts";
import { JobError } from "#platform/worker-client.ts";

export function holdsAnything(data: PlayerData): boolean {
  return BACKUP_PARTS.some((part) => data[part].length > 0);
}

export function Counts({ data }: { data: PlayerData }): ReactNode {
  const { t } = useTranslation("backup");
  return (
    <dl className="backup-counts">
      {BACKUP_PARTS.filter((part) => data[part].length > 0).map((part) => (
        <div key={part}>
          <dt>{t(`part.${part}`)}</dt>
          <dd>{data[part].length}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Puts into words whatever an export or a restore threw. */
export function useExplanation(): (error: unknown) => string {
  const { t } = useTranslation("backup");
  return (error) => {
    if (error instanceof StorageError) return t(`common:storage.${error.fault}`);
    if (error instanceof JobError && error.failure.code === "not-loaded") return t("failure.no-importer");
    if (!(error instanceof BackupError)) return t("failure.other", { message: String(error) });
    const { failure } = error;
    const part = "part" in failure ? t(`part.${failure.part}`) : undefined;
    return t(`failure.${failure.code}`, { replace: { ...failure, part, limit: BACKUP_MEGABYTES } });
  };
}
