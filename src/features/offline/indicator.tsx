import type { ReactNode } from "react";
import { Link } from "react-router";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { offline, type Readiness } from "#platform/offline/state.ts";
import { Icon, type IconName } from "#ui/icon.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { useStore } from "#ui/use-store.ts";

const ICONS: Partial<Record<Readiness, IconName>> = {
  saving: "download",
  ready: "check",
  failed: "warning",
  insecure: "minus",
  unsupported: "minus",
};

export function ReadinessMark({ readiness }: { readiness: Readiness }): ReactNode {
  const icon = ICONS[readiness];
  return <span className={`offline-mark offline-${readiness}`}>{icon && <Icon name={icon} />}</span>;
}

export function Indicator(): ReactNode {
  const { t } = useTranslation("offline");
  const { readiness } = useStore(offline);
  const label = t(`readiness.${readiness}`);
  return (
    <Link className="icon-button" to={address(useLanguage(), "status")} aria-label={label} title={label}>
      <ReadinessMark readiness={readiness} />
    </Link>
  );
}

export function StatusLink(): ReactNode {
  const { t } = useTranslation("offline");
  return <MenuLink to={address(useLanguage(), "status")}>{t("title")}</MenuLink>;
}
