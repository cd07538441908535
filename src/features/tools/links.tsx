import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Rule } from "#core/model/rule.ts";
import type { Tool } from "#core/model/tool.ts";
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

export function ToolLinks({ tools }: { tools: Tool[] }): ReactNode {
  const { t } = useTranslation("tools");
  const { path } = useGame();
  if (tools.length === 0) return null;
  return (
    <p className="tool-links screen-only">
      {tools.map(({ id, kind, title }) => (
        <Link key={id} to={path("tools", id)}>
          <Icon name="tools" />
          {t(`link.${kind}`, { title })}
        </Link>
      ))}
    </p>
  );
}

export function RuleTools({ rule }: { rule: Rule }): ReactNode {
  return <ToolLinks tools={useGame().pack.tools.filter(({ rules }) => rules.includes(rule.id))} />;
}
