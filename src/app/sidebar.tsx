import { type ReactNode, useEffect, useRef, useState } from "react";
import { useParams } from "react-router";
import type { Chapter } from "#core/model/game.ts";
import { isAtLevel } from "#core/model/rulebook.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { screenAtLeast } from "#platform/screen.ts";
import { useGame, useLevel } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { LevelHeading, RuleLinks } from "#ui/rule/labels.tsx";
import { useStore } from "#ui/use-store.ts";

/** Every page is prerendered with its sidebar, so one huge chapter must not be listed whole on each of its pages. */
const RULES_AROUND_CURRENT = 40;

function SidebarChapter({
  chapter,
  previous,
  isCurrent,
  rule,
}: {
  chapter: Chapter;
  previous?: Chapter;
  isCurrent: boolean;
  rule?: string;
}): ReactNode {
  const { book } = useGame();
  const [toggled, setToggled] = useState<boolean>();
  const isOpen = toggled ?? isCurrent;
  const rules = isOpen ? book.inChapter(chapter.id) : [];
  const place = Math.max(
    0,
    rules.findIndex(({ id }) => id === rule),
  );
  const listed = toggled ? rules : rules.slice(Math.max(0, place - RULES_AROUND_CURRENT), place + RULES_AROUND_CURRENT);
  return (
    <li>
      <LevelHeading level={chapter.level} previous={previous} />
      <button type="button" aria-expanded={isOpen} onClick={() => setToggled(!isOpen)}>
        <span>{chapter.title}</span>
        <Icon name={isOpen ? "up" : "down"} />
      </button>
      {isOpen && <RuleLinks rules={listed} current={rule} withoutLevels={chapter.level !== undefined} />}
    </li>
  );
}

function Contents(): ReactNode {
  const { t } = useTranslation();
  const { pack, book } = useGame();
  const level = useLevel();
  const { rule, chapter } = useParams();
  const current = chapter ?? book.rules.get(rule ?? "")?.chapter;
  const column = useRef<HTMLElement>(null);

  useEffect(() => {
    const link = rule && column.current?.querySelector<HTMLElement>("[aria-current]");
    if (!link || !column.current) return;
    const { scrollTop, clientHeight } = column.current;
    const inSight = link.offsetTop > scrollTop && link.offsetTop + link.offsetHeight < scrollTop + clientHeight;
    if (!inSight) column.current.scrollTop = link.offsetTop - clientHeight / 2;
  }, [rule]);

  return (
    <nav ref={column} className="sidebar" aria-label={t("contents")}>
      <ul>
        {pack.game.chapters
          .filter((each) => each.id === current || isAtLevel(each, level))
          .map((each, place, listed) => (
            <SidebarChapter
              key={each.id}
              chapter={each}
              previous={listed[place - 1]}
              isCurrent={each.id === current}
              rule={rule}
            />
          ))}
      </ul>
    </nav>
  );
}

/** A prerendered page has the column, which the styles hide on a phone. The app does not draw it there at all. */
const hasRoom = screenAtLeast(1000, true);

/** The contents column of a wide screen. */
export function Sidebar(): ReactNode {
  return useStore(hasRoom) && <Contents />;
}
