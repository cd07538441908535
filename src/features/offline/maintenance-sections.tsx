import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { offline } from "#platform/offline/state.ts";
import { acceptUpdate, checkForUpdate, repairCache } from "#platform/offline/updates.ts";
import { boot } from "#platform/site.ts";
import type { DownloadFault } from "#site/precache.ts";
import { useStore } from "#ui/use-store.ts";
import { TaskButton } from "./task-button.tsx";

export function VersionSection({ hasWorker }: { hasWorker: boolean }): ReactNode {
  const { t } = useTranslation("status");
  const { offered, isUpdating, updateFault, fault } = useStore(offline);
  const [running, setRunning] = useState("…");
  const [outcome, setOutcome] = useState<"checking" | "current" | "unanswered">();
  useEffect(() => setRunning(boot().version), []);

  const check = async (): Promise<void> => {
    setOutcome("checking");
    const answered = await checkForUpdate();
    setOutcome(answered && (offline.get().report || !fault) ? "current" : "unanswered");
  };
  const settled = offered ? "available" : (updateFault ?? outcome);
  const state = isUpdating ? "downloading" : outcome === "checking" ? outcome : settled;
  return (
    <section>
      <h2>{t("version.title")}</h2>
      <p>
        {t("version.running")} <strong className="offline-version">{running}</strong>
      </p>
      {hasWorker && (
        <div className="buttons">
          {offered && (
            <TaskButton task={acceptUpdate} primary>
              {t("offline:update.accept")}
            </TaskButton>
          )}
          <TaskButton task={check}>{t("version.check")}</TaskButton>
        </div>
      )}
      <p role="status">{state && t(`offline:update.${state}`, { version: offered })}</p>
    </section>
  );
}

export function RepairSection(): ReactNode {
  const { t } = useTranslation("status");
  const [outcome, setOutcome] = useState<"running" | "done" | DownloadFault>();
  const run = async (): Promise<void> => {
    setOutcome("running");
    await repairCache();
    const { fault, importerFault } = offline.get();
    setOutcome(fault ?? importerFault ?? "done");
  };
  return (
    <section>
      <h2>{t("repair.title")}</h2>
      <p>{t("repair.hint")}</p>
      <div className="buttons">
        <TaskButton task={run}>{t("repair.button")}</TaskButton>
      </div>
      <p role="status">{outcome && t(`repair.${outcome}`)}</p>
    </section>
  );
}
