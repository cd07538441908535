import type { ReactNode } from "react";
import { UpdateNews } from "#features/errata/links.tsx";
import { EventNews } from "#features/events/parts.tsx";
import { OfflineBanner, StorageBanner, UnsavedFileBanner } from "#features/offline/banners.tsx";
import { Indicator } from "#features/offline/indicator.tsx";
import { useTranslation } from "#i18n/use-translation.ts";
import { AfterFirstFrame } from "#ui/first-frame.tsx";
import { PagePart } from "#ui/page-part.tsx";
import { LanguageSwitch, Menu } from "./menu.tsx";

export function Header({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <header className="header">
      <div className="header-row">
        <a className="skip-link" href="#main">
          {t("skip")}
        </a>
        {children}
        <div className="header-end">
          <AfterFirstFrame>
            <PagePart inRow>
              <Indicator />
            </PagePart>
            <LanguageSwitch />
            <Menu />
          </AfterFirstFrame>
        </div>
      </div>
      <AfterFirstFrame>
        <PagePart>
          <OfflineBanner />
        </PagePart>
        <PagePart>
          <StorageBanner />
        </PagePart>
        <PagePart>
          <UnsavedFileBanner />
        </PagePart>
        <PagePart>
          <UpdateNews />
        </PagePart>
        <PagePart>
          <EventNews />
        </PagePart>
      </AfterFirstFrame>
    </header>
  );
}
