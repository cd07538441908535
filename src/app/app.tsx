import { type ReactNode, Suspense, use, useLayoutEffect } from "react";
import { useLocation, useRoutes } from "react-router";
import { DEFAULT_LANGUAGE } from "#core/model/language.ts";
import { TranslatorContext } from "#i18n/use-translation.ts";
import { lastLanguage } from "#platform/settings.ts";
import { Boundary } from "#ui/boundary.tsx";
import { loadTranslator } from "#ui/load-translator.ts";
import { NotFound } from "#ui/not-found.tsx";
import { RulePreviewContext } from "#ui/rule/reference.tsx";
import { RulePreview } from "#ui/rule/rule-preview.tsx";
import { FeaturesContext } from "#ui/slot.tsx";
import { useAppearance } from "./appearance.ts";
import { FailurePage, LastResort } from "./failure-page.tsx";
import { FEATURES } from "./features.ts";
import { languageOf, ROUTES } from "./routes.tsx";
import { useScrollMemory } from "./scroll-memory.ts";
import { SiteFrame } from "./site-frame.tsx";

function Pages(): ReactNode {
  const { pathname } = useLocation();
  const named = languageOf(pathname);
  const language = named ?? DEFAULT_LANGUAGE;
  const translator = use(loadTranslator(language));
  const page = useRoutes(ROUTES);
  useAppearance();
  useScrollMemory();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    if (named) lastLanguage.set(named);
  }, [language, named]);

  const failure = (retry: () => void): ReactNode => (
    <SiteFrame>
      <FailurePage retry={retry} />
    </SiteFrame>
  );
  return (
    <TranslatorContext value={translator}>
      <Boundary resetKey={pathname} fallback={failure}>
        {(named && page) || (
          <SiteFrame>
            <NotFound />
          </SiteFrame>
        )}
      </Boundary>
    </TranslatorContext>
  );
}

export function App(): ReactNode {
  return (
    <FeaturesContext value={FEATURES}>
      <RulePreviewContext value={RulePreview}>
        <Boundary resetKey={useLocation().pathname} fallback={() => <LastResort />}>
          <Suspense>
            <Pages />
          </Suspense>
        </Boundary>
      </RulePreviewContext>
    </FeaturesContext>
  );
}
