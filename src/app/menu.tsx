import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { address } from "#core/model/addresses.ts";
import { LANGUAGES } from "#core/model/language.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { TEXT_SIZES, THEMES, textSize, theme } from "#platform/settings.ts";
import type { WritableStore } from "#platform/store.ts";
import { Choice } from "#ui/choice.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { PanelButton } from "#ui/panel.tsx";
import { Slot } from "#ui/slot.tsx";
import { useStore } from "#ui/use-store.ts";
import { carryReadingPlace } from "./scroll-memory.ts";

/** Leads to the same place on the same page in the other language. */
export function LanguageSwitch(): ReactNode {
  const { t } = useTranslation();
  const current = useLanguage();
  const { pathname, search, hash } = useLocation();
  return LANGUAGES.filter((language) => language !== current).map((language) => (
    <Link
      key={language}
      className="icon-button language-switch"
      to={{ pathname: pathname.replace(/^\/[^/]*/, `/${language}`), search, hash }}
      lang={language}
      hrefLang={language}
      onClick={carryReadingPlace}
      aria-label={`${language.toUpperCase()}: ${t(`language.${language}`)}`}
    >
      {language.toUpperCase()}
    </Link>
  ));
}

interface SettingProps<Option> {
  label: string;
  options: readonly Option[];
  labelOf(option: Option): string;
  store: WritableStore<Option>;
}

function Setting<Option extends string>({ label, options, labelOf, store }: SettingProps<Option>): ReactNode {
  const labelled = options.map((value) => ({ value, label: labelOf(value) }));
  return <Choice label={label} options={labelled} value={useStore(store)} onChange={store.set} />;
}

export function Menu(): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  return (
    <PanelButton icon="menu" title={t("menu")}>
      <MenuLink to={address(language)}>{t("allGames")}</MenuLink>
      <Slot name="menuLinks" />
      <Setting label={t("theme.label")} labelOf={(value) => t(`theme.${value}`)} options={THEMES} store={theme} />
      <Setting
        label={t("textSize.label")}
        labelOf={(value) => t(`textSize.${value}`)}
        options={TEXT_SIZES}
        store={textSize}
      />
    </PanelButton>
  );
}
