import type { ReactNode } from "react";
import { Link } from "react-router";
import { searchAddress } from "#core/model/addresses.ts";
import { useTranslation } from "#i18n/use-translation.ts";

/** What to try when nothing matches. */
export function Suggestion({ page, spelling }: { page: string; spelling?: string }): ReactNode {
  const { t } = useTranslation("search-results");
  if (!spelling) return <p className="muted">{t("advice")}</p>;
  return (
    <p className="chips">
      {t("didYouMean")}{" "}
      <Link className="chip" to={searchAddress(page, spelling)} replace>
        {spelling}
      </Link>
    </p>
  );
}
