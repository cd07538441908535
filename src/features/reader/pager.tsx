import type { ReactNode } from "react";
import { Link } from "react-router";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";

type Titled = { id: string; title: string } | undefined;

interface PagerProps {
  previous: Titled;
  next: Titled;
  pathOf(id: string): string;
}

export function Pager({ pathOf, ...neighbours }: PagerProps): ReactNode {
  const { t } = useTranslation("reader");
  return (
    <nav className="pager" aria-label={t("pager.label")}>
      {(["previous", "next"] as const).map((side) => {
        const target = neighbours[side];
        if (!target) return null;
        return (
          <Link key={side} className={`pager-${side}`} rel={side === "next" ? "next" : "prev"} to={pathOf(target.id)}>
            <span className="label">
              <Icon name={side} />
              {t(`pager.${side}`)}
            </span>
            {target.title}
          </Link>
        );
      })}
    </nav>
  );
}
