import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";

/** Stands in for the first results while the index loads, so that the screen is never empty. */
export function Searching(): ReactNode {
  const { t } = useTranslation("search");
  return <p className="lead">{t("searching")}</p>;
}
