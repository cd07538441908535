import { type ReactNode, use } from "react";
import { Link } from "react-router";
import type { Conflict } from "#core/model/game.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { LevelTag, sectionLabel } from "./labels.tsx";
import { TextLevelContext } from "./level-context.ts";
import { Notice } from "./notice.tsx";

/** Every reading, each with the rule that gives it. None is preferred. */
export function ConflictReadings({ conflict, untitled }: { conflict: Conflict; untitled?: boolean }): ReactNode {
  const { book, path } = useGame();
  const level = use(TextLevelContext);
  const readings = conflict.readings.map(({ id, rules, text }) => {
    const [rule] = book.named(rules);
    return (
      <li key={id}>
        {text} {rule && <Link to={path(rule.id)}>{`${sectionLabel(rule)} ${rule.title}`.trim()}</Link>}{" "}
        {rule?.level !== level && <LevelTag level={rule?.level} />}
      </li>
    );
  });
  return (
    <div className="conflict">
      {!untitled && <p className="conflict-title">{conflict.title}</p>}
      <ul>{readings}</ul>
      {conflict.note && <p>{conflict.note}</p>}
    </div>
  );
}

export function ConflictNotice({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const conflict = useGame().book.conflicts.get(id);
  if (!conflict) return null;
  return (
    <Notice kind="conflict" label={t("mark.conflict.name")}>
      <ConflictReadings conflict={conflict} />
    </Notice>
  );
}
