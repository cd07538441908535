import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import type { Tool } from "#core/model/tool.ts";
import { unhandled } from "#core/model/walk.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { NotFound } from "#ui/not-found.tsx";
import { Page } from "#ui/page.tsx";
import { LevelTag } from "#ui/rule/labels.tsx";
import { TextLevelContext } from "#ui/rule/level-context.ts";
import { CalculatorView } from "./calculator.tsx";
import { StepperView } from "./stepper.tsx";

function ToolView({ tool }: { tool: Tool }): ReactNode {
  switch (tool.kind) {
    case "stepper":
      return <StepperView tool={tool} />;
    case "calculator":
      return <CalculatorView tool={tool} />;
    default:
      return unhandled(tool);
  }
}

export default function ToolPage(): ReactNode {
  const { t } = useTranslation("tools");
  const { pack, book, path } = useGame();
  const { tool: id } = useParams();
  const tool = pack.tools.find((candidate) => candidate.id === id);
  if (!tool) return <NotFound />;
  const title = [tool.title, book.levels.get(tool.level ?? "")?.title].filter(Boolean).join(" · ");
  return (
    <Page key={tool.id} title={title} description={tool.summary} className="tool">
      <p className="crumbs">
        <Link to={path()}>{pack.game.shortTitle}</Link>
        <Link to={path("tools")}>{t("title")}</Link>
      </p>
      <h1>
        {tool.title} <LevelTag level={tool.level} />
      </h1>
      <TextLevelContext value={tool.level}>
        <ToolView tool={tool} />
      </TextLevelContext>
    </Page>
  );
}
