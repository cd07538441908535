import type { ReactNode } from "react";
import { Link } from "react-router";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { LevelChoice } from "#ui/level-choice.tsx";
import { Page } from "#ui/page.tsx";
import { ToolList } from "./tool-list.tsx";

export default function ToolsPage(): ReactNode {
  const { t } = useTranslation("tools");
  const { pack, path } = useGame();
  const lead = t(pack.tools.length > 0 ? "lead" : "none");
  return (
    <Page title={t("title")} description={lead}>
      <h1>{t("title")}</h1>
      <p className="lead">{lead}</p>
      {pack.tools.some(({ level }) => level) && <LevelChoice />}
      {pack.tools.length > 0 ? (
        <ToolList tools={pack.tools} />
      ) : (
        <Link className="button" to={path()}>
          {t("common:toContents")}
        </Link>
      )}
    </Page>
  );
}
