import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Page } from "./page.tsx";
import { WayBack } from "./way-back.tsx";

/** `hint` says why the page may be missing, where more is known than that it is. */
export function NotFound({ hint }: { hint?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t("notFound.title")}>
      <h1>{t("notFound.title")}</h1>
      <p className="lead">{hint ?? t("notFound.hint")}</p>
      <WayBack />
    </Page>
  );
}
