import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { isAtLevel } from "#core/model/rulebook.ts";
import { useGame } from "#ui/game-context.ts";
import { NotFound } from "#ui/not-found.tsx";
import { Page } from "#ui/page.tsx";
import { LevelTag, RuleLabels } from "#ui/rule/labels.tsx";
import { RuleText } from "#ui/rule/rule-text.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";
import { Pager } from "./pager.tsx";
import { PrintedConflicts } from "./printed-conflicts.tsx";

export default function ChapterPage(): ReactNode {
  const { pack, book, path } = useGame();
  const chapter = book.chapters.get(useParams().chapter ?? "");
  if (!chapter) return <NotFound />;
  const chapters = pack.game.chapters.filter((other) => isAtLevel(other, chapter.level));
  const place = chapters.indexOf(chapter);
  return (
    <Page title={[chapter.title, book.levels.get(chapter.level ?? "")?.title].filter(Boolean).join(" · ")}>
      <p className="crumbs">
        <Link to={path()}>{pack.game.shortTitle}</Link>
      </p>
      <h1>
        {chapter.title} <LevelTag level={chapter.level} />
      </h1>
      {book.inChapter(chapter.id).map((rule) => (
        <article key={rule.id} className="chapter-rule">
          <h2>
            <Link to={path(rule.id)}>{rule.title}</Link>
          </h2>
          <RuleLabels rule={rule} />
          <RuleText rule={rule} headingLevel={3} />
          <PrintedConflicts rule={rule} />
        </article>
      ))}
      <SourceCredit />
      <Pager previous={chapters[place - 1]} next={chapters[place + 1]} pathOf={(id) => path("chapter", id)} />
    </Page>
  );
}
