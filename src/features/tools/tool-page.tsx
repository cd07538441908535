import { type ReactNode, useMemo } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import type { Calculator, Tool } from "#core/model/tool.ts";
import { unhandled } from "#core/model/walk.ts";
import { fillTool } from "#core/tools/fill-tool.ts";
import { toolAddresses } from "#core/tools/tool-addresses.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { NotFound } from "#ui/not-found.tsx";
import { Page } from "#ui/page.tsx";
import { PagePart } from "#ui/page-part.tsx";
import { LevelTag } from "#ui/rule/labels.tsx";
import { TextLevelContext } from "#ui/rule/level-context.ts";
import { lazyView } from "#ui/view.tsx";
import { BattleView } from "./battle.tsx";
import { CalculatorView } from "./calculator.tsx";
import { STEP_PARAMETER } from "./links.tsx";
import { FightView } from "./roster/fight.tsx";
import { StepperView } from "./stepper.tsx";

const RosterView = lazyView(() => import("./roster/roster-view.tsx"));

/** A calculator that a roster fills offers that roster's units. */
function FilledCalculator({ tool }: { tool: Calculator }): ReactNode {
  const rosters = useGame().pack.tools.filter((other) => other.kind === "roster");
  const roster = rosters.find(({ fills }) => fills?.tool === tool.id);
  if (!roster?.fills) return <CalculatorView tool={tool} />;
  return <FightView calculator={tool} tool={roster} sides={roster.fills.sides} />;
}

function ToolView({ tool: written, step }: { tool: Tool; step?: string }): ReactNode {
  const { rules } = useGame().pack;
  const tool = useMemo(() => fillTool(written, rules), [written, rules]);
  const [search] = useSearchParams();
  switch (tool.kind) {
    case "stepper":
      return <StepperView tool={tool} />;
    case "calculator":
      return <FilledCalculator tool={tool} />;
    case "roster":
      return (
        <PagePart>
          <RosterView tool={tool} />
        </PagePart>
      );
    case "battle":
      return <BattleView tool={tool} linked={search.get(STEP_PARAMETER) ?? step} />;
    default:
      return unhandled(tool);
  }
}

export default function ToolPage(): ReactNode {
  const { t } = useTranslation("tools");
  const { pack, book, path } = useGame();
  const { tool: id } = useParams();
  const { tool, step } = toolAddresses(pack.tools).find((address) => address.id === id) ?? {};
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
        <ToolView tool={tool} step={step} />
      </TextLevelContext>
    </Page>
  );
}
