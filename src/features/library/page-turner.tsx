import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";

interface PageTurnerProps {
  /** Undefined where there is no such page. */
  previous: number | undefined;
  next: number | undefined;
  onTurn(page: number): void;
  /** Says which page is on show. */
  children: ReactNode;
}

export function PageTurner({ previous, next, onTurn, children }: PageTurnerProps): ReactNode {
  const { t } = useTranslation("library");
  const button = (way: "previous" | "next", page: number | undefined): ReactNode => (
    <button
      type="button"
      className="icon-button"
      data-repeats
      aria-label={t(`preview.${way}`)}
      disabled={page === undefined}
      onClick={() => page !== undefined && onTurn(page)}
    >
      <Icon name={way} />
    </button>
  );
  return (
    <div className="library-pager">
      {button("previous", previous)}
      <span role="status">{children}</span>
      {button("next", next)}
    </div>
  );
}
