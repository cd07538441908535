import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Tool } from "#core/model/tool.ts";
import type { Sought } from "#core/search/sought.ts";
import { findStep, levelFirst } from "#core/tools/find-tools.ts";
import { useGame, useLevel } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { LevelTag } from "#ui/rule/labels.tsx";
import { stepQuery } from "./links.tsx";

/** In the results for `sought` words, a battle leads to the step that they name. */
export function ToolList({ tools, sought = [] }: { tools: Tool[]; sought?: Sought[] }): ReactNode {
  const { path } = useGame();
  return (
    <ul className="tool-list">
      {levelFirst(tools, useLevel()).map((tool) => {
        const { id, title, summary, level } = tool;
        const step = findStep(tool, sought);
        return (
          <li key={id}>
            <Link className="row-link" to={path("tools", id) + stepQuery(step)}>
              <span>
                <strong>{step ? `${title}: ${step.title}` : title}</strong> <LevelTag level={level} />
                <span className="muted">{summary}</span>
              </span>
              <Icon name="next" />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
