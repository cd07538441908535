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
  const { t } = useTranslation("offline");
  const { readiness, fault } = useStore(offline);
  const hasWorker = readiness !== "insecure" && readiness !== "unsupported";
  return (
    <Page title={t("title")} className="offline-page">
      <h1>{t("title")}</h1>
      <div className="offline-summary" role="status">
        <ReadinessMark readiness={readiness} />
        <p>
          <strong>{t(`readiness.${readiness}`)}</strong>
          {t(fault || readiness === "failed" ? `fault.${fault ?? "download"}` : `meaning.${readiness}`)}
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
