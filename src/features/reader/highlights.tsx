import { type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import type { Highlight } from "#core/model/highlight.ts";
import { isAtLevel } from "#core/model/rulebook.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Disclosure } from "#ui/disclosure.tsx";
import { useGame, useLevel } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { LevelHeading, RuleLinks } from "#ui/rule/labels.tsx";
import { firstChoices, holdsTable } from "./first-choices.ts";

const ICONS = {
  rule: "rule",
  table: "table",
  chapter: "contents",
  sheet: "print",
  tool: "tools",
  glossary: "glossary",
} as const;

function HighlightLink({ kind, id = "", title, level }: Highlight): ReactNode {
  const { t } = useTranslation("front");
  const { book, path } = useGame();
  const segments = {
    rule: [id],
    chapter: ["chapter", id],
    sheet: ["print", id],
    tool: ["tools", id],
    glossary: ["glossary"],
  };
  const rule = kind === "rule" ? book.rules.get(id) : undefined;
  const shown = rule && holdsTable(rule) ? "table" : kind;
  // The icon and the level's heading say this to the eye.
  const details = [shown !== "glossary" && t(`kind.${shown}`), book.levels.get(level ?? "")?.title].filter(Boolean);
  return (
    <Link to={path(...segments[kind])}>
      <Icon name={ICONS[shown]} />
      <span>
        {title ?? t("reader:glossary.title")}
        {details.length > 0 && <span className="visually-hidden">{` (${details.join(", ")})`}</span>}
      </span>
    </Link>
  );
}

function HighlightList({ highlights }: { highlights: Highlight[] }): ReactNode {
  return (
    <ul>
      {highlights.map((highlight) => (
        <li key={[highlight.kind, highlight.id, highlight.level].join(" ")}>
          <HighlightLink {...highlight} />
        </li>
      ))}
    </ul>
  );
}

/** What players reach for. Until a level is chosen, each level's stand under its name, after those common to all. */
export function Highlights(): ReactNode {
  const { t } = useTranslation("front");
  const { pack } = useGame();
  const level = useLevel();
  const choices = useMemo(() => firstChoices(pack), [pack]);
  const highlights = choices.highlights.filter((each) => isAtLevel(each, level));
  const tables = choices.tables.filter((each) => isAtLevel(each, level));
  if (highlights.length + tables.length === 0) return null;

  const headings = level ? [undefined] : [undefined, ...pack.game.levels.map(({ id }) => id)];
  const groups = headings
    .map((heading) => ({ heading, listed: highlights.filter((each) => level || each.level === heading) }))
    .filter(({ listed }) => listed.length > 0);
  return (
    <nav className="highlights screen-only" aria-label={t("highlights")}>
      {groups.map(({ heading, listed }) => (
        <div key={heading ?? ""}>
          <LevelHeading level={heading} />
          <HighlightList highlights={listed} />
        </div>
      ))}
      {tables.length > 0 && (
        <Disclosure id="fold_tables" summary={t("tables", { count: tables.length })}>
          <RuleLinks rules={tables} />
        </Disclosure>
      )}
    </nav>
  );
}
