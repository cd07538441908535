import type { ReactNode } from "react";
import { BACKUP_MEGABYTES, BACKUP_PARTS, BackupError, type PlayerData } from "#core/backup/format.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { StorageError } from "#platform/database.ts";
import { JobError } from "#platform/worker-client.ts";

export function holdsAnything(data: PlayerData): boolean {
  return BACKUP_PARTS.some((part) => data[part].length > 0);
}

export function Counts({ data }: { data: PlayerData }): ReactNode {
  const { t } = useTranslation("notes");
  return (
    <dl className="notes-counts">
      {BACKUP_PARTS.filter((part) => data[part].length > 0).map((part) => (
        <div key={part}>
          <dt>{t(`backup.part.${part}`)}</dt>
          <dd>{data[part].length}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Puts into words whatever an export or a restore threw. */
export function useExplanation(): (error: unknown) => string {
  const { t } = useTranslation("notes");
  return (error) => {
    if (error instanceof StorageError) return t(`common:storage.${error.fault}`);
    if (error instanceof JobError && error.failure.code === "not-loaded") return t("backup.failure.no-importer");
    if (!(error instanceof BackupError)) return t("backup.failure.other", { message: String(error) });
    const { failure } = error;
    const part = "part" in failure ? t(`backup.part.${failure.part}`) : undefined;
    return t(`backup.failure.${failure.code}`, { replace: { ...failure, part, limit: BACKUP_MEGABYTES } });
  };
}
