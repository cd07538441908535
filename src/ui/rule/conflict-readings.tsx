import { type ReactNode, use } from "react";
import { Link } from "react-router";
import type { Conflict, Reading } from "#core/model/game.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { useRulings } from "#ui/use-rulings.ts";
import { LevelTag, sectionLabel } from "./labels.tsx";
import { TextLevelContext } from "./level-context.ts";
import { rulingLabel } from "./ruling-notices.tsx";

interface ConflictReadingsProps {
  conflict: Conflict;
  untitled?: boolean;
  /** What stands by each reading, such as the button that chooses it. */
  controlOf?(reading: Reading): ReactNode;
}

/** Every reading with the rules that support it. None is preferred until a ruling settles the conflict. */
export function ConflictReadings({ conflict, untitled, controlOf }: ConflictReadingsProps): ReactNode {
  const { t } = useTranslation();
  const { book, path } = useGame();
  const level = use(TextLevelContext);
  const ruling = useRulings().settling(conflict.id);
  const credit = ruling && <span className="label">{rulingLabel(ruling, t)}</span>;
  const readings = conflict.readings.map((reading) => {
    const isChosen = reading === ruling?.reading;
    return (
      <li key={reading.id} className={isChosen ? "conflict-chosen" : undefined}>
        <div>
          {isChosen && credit}
          {ruling && !isChosen ? <s>{reading.text}</s> : reading.text}
          {book.named(reading.rules).map((rule) => (
            <span key={rule.id} className="conflict-source">
              {" "}
              <Link to={path(rule.id)}>{`${sectionLabel(rule)} ${rule.title}`.trim()}</Link>{" "}
              {rule.level !== level && <LevelTag level={rule.level} />}
            </span>
          ))}
        </div>
        {controlOf?.(reading)}
      </li>
    );
  });
  return (
    <div className="conflict">
      {!untitled && <p className="conflict-title">{conflict.title}</p>}
      <ul>
        {readings}
        {ruling && !ruling.reading && (
          <li className="conflict-chosen">
            <div>
              {credit}
              {ruling.text}
            </div>
          </li>
        )}
      </ul>
      {!ruling && conflict.note && <p>{conflict.note}</p>}
    </div>
  );
}
