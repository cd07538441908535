import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { Boundary } from "#ui/boundary.tsx";
import { Emblem } from "#ui/icon.tsx";
import { FailurePage } from "./failure-page.tsx";
import { Header } from "./header.tsx";

/** Keeps a page's failure from taking the frame around it. */
export function PageBoundary({ children }: { children: ReactNode }): ReactNode {
  return (
    <Boundary resetKey={useLocation().key} fallback={(retry) => <FailurePage retry={retry} />}>
      {children}
    </Boundary>
  );
}

/** Surrounds the pages that belong to no game. */
export function SiteFrame({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="frame frame-site">
      <Header>
        <Link className="brand" to={address(useLanguage())}>
          <Emblem />
          <span>{t("name")}</span>
        </Link>
      </Header>
      <div className="columns">
        <PageBoundary>{children}</PageBoundary>
      </div>
    </div>
  );
}
