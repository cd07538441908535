import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Chapter } from "#core/model/game.ts";
import type { Rule } from "#core/model/rule.ts";
import { isAtLevel } from "#core/model/rulebook.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { AfterFirstFrame } from "#ui/first-frame.tsx";
import { useGame, useLevel } from "#ui/game-context.ts";
import { Emblem } from "#ui/icon.tsx";
import { LevelChoice } from "#ui/level-choice.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { Page } from "#ui/page.tsx";
import { LevelTag, RuleLinks } from "#ui/rule/labels.tsx";
import { documentLabel, SourceCredit } from "#ui/rule/source-credit.tsx";
import { Slot } from "#ui/slot.tsx";

function ChapterContents({ chapter, rules }: { chapter: Chapter; rules: Rule[] }): ReactNode {
  const { t } = useTranslation("reader");
  const { path } = useGame();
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

export function GamePage(): ReactNode {
  const { t } = useTranslation("reader");
  const { book, pack, path } = useGame();
  const { game } = pack;
  const level = useLevel();
  const chapters = game.chapters.map((chapter) => {
    const rules = book.inChapter(chapter.id).filter((rule) => isAtLevel(rule, level));
    return <ChapterContents key={chapter.id} chapter={chapter} rules={rules} />;
  });
  return (
    <Page title={game.title}>
      <div className="game-head">
        <Emblem path={game.emblem} />
        <div>
          <h1>{game.title}</h1>
          <p className="label">{[documentLabel(game), game.publisher].filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      {game.summary && <p className="lead">{game.summary}</p>}
      <LevelChoice />
      <AfterFirstFrame>
        <Slot name="gameSections" />
        {chapters}
        {pack.glossary.length > 0 && <MenuLink to={path("glossary")}>{t("glossary.lead")}</MenuLink>}
        <SourceCredit />
        {game.notice && <p className="source-line">{game.notice}</p>}
      </AfterFirstFrame>
    </Page>
  );
}
