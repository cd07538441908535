import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";

export function SearchFailure({ retry }: { retry(): void }): ReactNode {
  const { t } = useTranslation("search");
  return (
    <div className="search-aside" role="alert">
      <p>{t("failed")}</p>
      <button type="button" className="button" onClick={retry}>
        {t("common:failure.retry")}
      </button>
    </div>
  );
}
