import { memo, type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { Chapter } from "#core/model/game.ts";
import { isAtLevel } from "#core/model/rulebook.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { AfterFirstFrame } from "#ui/first-frame.tsx";
import { useGame, useLevel } from "#ui/game-context.ts";
import { Emblem } from "#ui/icon.tsx";
import { LevelChoice } from "#ui/level-choice.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { Page } from "#ui/page.tsx";
import { LevelTag, RuleLinks } from "#ui/rule/labels.tsx";
import { documentLabel, SourceLine } from "#ui/rule/source-line.tsx";
import { Slot } from "#ui/slot.tsx";
import { useIsSearching } from "#ui/use-query.ts";

function ChapterContents({ chapter }: { chapter: Chapter }): ReactNode {
  const { t } = useTranslation("reader");
  const { book, path } = useGame();
  const level = useLevel();
  const rules = book.inChapter(chapter.id).filter((rule) => isAtLevel(rule, level));
  if (rules.length === 0) return null;
  return (
    <section className="chapter-contents">
      <div className="chapter-head">
        <h2>
          {chapter.title} <LevelTag level={chapter.level} />
        </h2>
        <Link to={path("chapter", chapter.id)}>
          {t("chapter.read")}
          <span className="visually-hidden">: {chapter.title}</span>
        </Link>
      </div>
      <RuleLinks rules={rules} withoutLevels={chapter.level !== undefined} />
    </section>
  );
}

const Contents = memo(function Contents(): ReactNode {
  const { t } = useTranslation("reader");
  const { pack, path } = useGame();
  const { game } = pack;
  return (
    <>
      {game.summary && <p className="lead">{game.summary}</p>}
      <LevelChoice />
      <AfterFirstFrame>
        <Slot name="gameSections" />
        {game.chapters.map((chapter) => (
          <ChapterContents key={chapter.id} chapter={chapter} />
        ))}
        {pack.glossary.length > 0 && <MenuLink to={path("glossary")}>{t("glossary.lead")}</MenuLink>}
        <SourceLine />
        {game.notice && <p className="source-line">{game.notice}</p>}
      </AfterFirstFrame>
    </>
  );
});

export function GamePage(): ReactNode {
  const { game } = useGame().pack;
  const searching = useIsSearching();
  // Taking down a link to every rule would hold up the first results, so contents that were once drawn only hide.
  const [hasContents, setHasContents] = useState(!searching);
  if (!searching && !hasContents) setHasContents(true);
  const [beganWithResults] = useState(searching);
  return (
    <Page title={game.title}>
      <Slot name="searchResults" />
      <div className={searching ? "visually-hidden" : "game-head"}>
        <Emblem path={game.emblem} />
        <div>
          <h1>{game.title}</h1>
          <p className="label">{[documentLabel(game), game.publisher].filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      <div className="game-contents" data-away={searching || undefined} data-late={beganWithResults || undefined}>
        {hasContents && <Contents />}
      </div>
    </Page>
  );
}
