import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { AfterFirstFrame } from "#ui/first-frame.tsx";
import { Slot } from "#ui/slot.tsx";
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
            <Slot name="headerStatus" />
            <LanguageSwitch />
            <Menu />
          </AfterFirstFrame>
        </div>
      </div>
      <AfterFirstFrame>
        <Slot name="banner" />
      </AfterFirstFrame>
    </header>
  );
}
