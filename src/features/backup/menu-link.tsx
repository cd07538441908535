import type { ReactNode } from "react";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { MenuLink } from "#ui/navigation.tsx";

export function BackupMenuLink(): ReactNode {
  const { t } = useTranslation();
  return <MenuLink to={address(useLanguage(), "backup")}>{t("backup")}</MenuLink>;
}
