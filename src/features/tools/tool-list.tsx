import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Tool } from "#core/model/tool.ts";
import { levelFirst } from "#core/tools/find-tools.ts";
import { useGame, useLevel } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { LevelTag } from "#ui/rule/labels.tsx";

export function ToolList({ tools }: { tools: Tool[] }): ReactNode {
  const { path } = useGame();
  return (
    <ul className="tool-list">
      {levelFirst(tools, useLevel()).map(({ id, title, summary, level }) => (
        <li key={id}>
          <Link className="row-link" to={path("tools", id)}>
            <span>
              <strong>{title}</strong> <LevelTag level={level} />
              <span className="muted">{summary}</span>
            </span>
            <Icon name="next" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
