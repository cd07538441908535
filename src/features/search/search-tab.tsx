import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { focusField } from "./keyboard.ts";

export function SearchTab(): ReactNode {
  const { t } = useTranslation("search");
  return (
    <button type="button" className="tab search-tab" onClick={focusField}>
      <Icon name="search" />
      <span>{t("tab")}</span>
    </button>
  );
}
