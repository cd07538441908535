import "#i18n/status-texts.ts";
import type { ReactNode } from "react";
import { useHref } from "react-router";
import { useTranslation } from "#i18n/use-translation.ts";
import { offline } from "#platform/offline/state.ts";
import { NOTICES_FILE } from "#site/precache.ts";
import { Page } from "#ui/page.tsx";
import { useStore } from "#ui/use-store.ts";
import { ReadinessMark } from "./indicator.tsx";
import { InstallSection } from "./install-section.tsx";
import { RepairSection, VersionSection } from "./maintenance-sections.tsx";
import { StorageSection } from "./storage-section.tsx";

export default function StatusPage(): ReactNode {
  const { t } = useTranslation("status");
  const { readiness, fault } = useStore(offline);
  const hasWorker = readiness !== "insecure" && readiness !== "unsupported";
  return (
    <Page title={t("offline:title")} className="offline-page">
      <h1>{t("offline:title")}</h1>
      <div className="offline-summary" role="status">
        <ReadinessMark readiness={readiness} />
        <p>
          <strong>{t(`offline:readiness.${readiness}`)}</strong>
          {t(fault || readiness === "failed" ? `offline:fault.${fault ?? "download"}` : `meaning.${readiness}`)}
        </p>
      </div>
      <VersionSection hasWorker={hasWorker} />
      <StorageSection />
      {hasWorker && <RepairSection />}
      <InstallSection />
      <a className="row-link" href={useHref(`/${NOTICES_FILE}`)}>
        {t("licences")}
      </a>
    </Page>
  );
}
