import type { ReactNode } from "react";
import { Link } from "react-router";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "./icon.tsx";

interface UpdateBannerProps {
  title: string;
  /** One line, which is cut where the screen ends. */
  details: string;
  /** The page that shows the changes. */
  to: string;
  className?: string;
  onFollow?(): void;
  onHide(): void;
}

/** Says in the header that an update of the site changed something. */
export function UpdateBanner({ title, details, to, className = "", onFollow, onHide }: UpdateBannerProps): ReactNode {
  const { t } = useTranslation("errata");
  return (
    <div className={`banner update-banner ${className}`} role="status">
      <Link to={to} onClick={onFollow}>
        <strong>{title}</strong> <span>{details}</span>
      </Link>
      <button type="button" className="icon-button" aria-label={t("changes.later")} onClick={onHide}>
        <Icon name="close" />
      </button>
    </div>
  );
}
