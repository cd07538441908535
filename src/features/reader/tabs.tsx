import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Tab } from "#ui/navigation.tsx";

export function ContentsTab(): ReactNode {
  const { t } = useTranslation("reader");
  return (
    <Tab to={useGame().path()} icon="contents" end>
      {t("rules")}
    </Tab>
  );
}

export function GlossaryTab(): ReactNode {
  const { t } = useTranslation("reader");
  const { pack, path } = useGame();
  if (pack.glossary.length === 0) return null;
  return (
    <Tab to={path("glossary")} icon="glossary">
      {t("glossary.title")}
    </Tab>
  );
}
