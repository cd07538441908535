import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Rule } from "#core/model/rule.ts";
import type { BattleStep, Tool } from "#core/model/tool.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Tab } from "#ui/navigation.tsx";

export function ToolsTab(): ReactNode {
  const { t } = useTranslation("tools");
  const { pack, path } = useGame();
  if (pack.tools.length === 0) return null;
  return (
    <Tab to={path("tools")} icon="tools">
      {t("title")}
    </Tab>
  );
}

/** The search parameter by which an address names a battle's step. */
export const STEP_PARAMETER = "step";

export function stepQuery(step: BattleStep | undefined): string {
  return step ? `?${STEP_PARAMETER}=${step.id}` : "";
}

/** Given a `rule`, a link to a battle leads to the step at which that rule counts. */
export function ToolLinks({ tools, rule = "" }: { tools: Tool[]; rule?: string }): ReactNode {
  const { t } = useTranslation("tools");
  const { path } = useGame();
  if (tools.length === 0) return null;
  return (
    <p className="tool-links screen-only">
      {tools.map((tool) => {
        const { id, kind, title } = tool;
        const step = kind === "battle" ? tool.steps[tool.ruleSteps[tool.rules.indexOf(rule)] ?? 0] : undefined;
        return (
          <Link key={id} to={path("tools", id) + stepQuery(step)}>
            <Icon name="tools" />
            {t(`link.${kind}`, { title, step: step?.title })}
          </Link>
        );
      })}
    </p>
  );
}

export function RuleTools({ rule }: { rule: Rule }): ReactNode {
  return <ToolLinks rule={rule.id} tools={useGame().pack.tools.filter(({ rules }) => rules.includes(rule.id))} />;
}
