import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { LAST_RESORT } from "#site/last-resort.ts";
import { Page } from "#ui/page.tsx";
import { RetryButtons } from "#ui/page-part.tsx";
import { WayBack } from "#ui/way-back.tsx";

export function FailurePage({ retry }: { retry(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t("failure.title")}>
      <h1>{t("failure.title")}</h1>
      <p className="lead">{t("failure.hint")}</p>
      <div className="buttons">
        <RetryButtons retry={retry} />
        <WayBack />
      </div>
    </Page>
  );
}

export function LastResort(): ReactNode {
  return (
    <main className="page last-resort">
      {Object.entries(LAST_RESORT).map(([language, { message, retry }]) => (
        <p key={language} lang={language}>
          {message} <a href={location.pathname}>{retry}</a>
        </p>
      ))}
    </main>
  );
}
