import { Fragment, type ReactNode } from "react";
import { Link } from "react-router";
import type { Chapter } from "#core/model/game.ts";
import type { Rule } from "#core/model/rule.ts";
import { isAtLevel } from "#core/model/rulebook.ts";
import { groupBy } from "#core/text/group.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Disclosure } from "#ui/disclosure.tsx";
import { useGame, useLevel } from "#ui/game-context.ts";
import { LevelHeading, RuleLinks } from "#ui/rule/labels.tsx";
import { documentLabel } from "#ui/rule/source-credit.tsx";

/** A list of more rows than this shows only its first ones, and folds the others. */
const MOST_ROWS = 18;
const FIRST_ROWS = 12;

interface ListedChapter extends Chapter {
  rules: Rule[];
}

function firstAndRest<Row>(rows: Row[]): [first: Row[], rest: Row[]] {
  return rows.length > MOST_ROWS ? [rows.slice(0, FIRST_ROWS), rows.slice(FIRST_ROWS)] : [rows, []];
}

function ReadChapter({ chapter: { id, title } }: { chapter: Chapter }): ReactNode {
  const { t } = useTranslation("front");
  return (
    <Link className="contents-read screen-only" to={useGame().path("chapter", id)}>
      {t("readChapter")}
      <span className="visually-hidden">: {title}</span>
    </Link>
  );
}

function FoldedChapters({ chapters }: { chapters: ListedChapter[] }): ReactNode {
  return chapters.map((chapter, place) => (
    <Fragment key={chapter.id}>
      <LevelHeading level={chapter.level} previous={chapters[place - 1]} />
      <Disclosure id={`chapter_${chapter.id}`} className="contents-chapter" summary={chapter.title}>
        <RuleLinks rules={chapter.rules} withoutLevels={chapter.level !== undefined} />
        <ReadChapter chapter={chapter} />
      </Disclosure>
    </Fragment>
  ));
}

function DocumentChapters({ document, chapters }: { document: string; chapters: ListedChapter[] }): ReactNode {
  const { t } = useTranslation("front");
  const [first, rest] = firstAndRest(chapters);
  return (
    <>
      <FoldedChapters chapters={first} />
      {rest.length > 0 && (
        <Disclosure
          id={`rest_${document}`}
          className="contents-rest"
          summary={t("otherChapters", { count: rest.length })}
        >
          <FoldedChapters chapters={rest} />
        </Disclosure>
      )}
    </>
  );
}

/** Folded, a game's only chapter would leave contents of one row. */
function OnlyChapter({ chapter }: { chapter: ListedChapter }): ReactNode {
  const { t } = useTranslation("front");
  const [first, rest] = firstAndRest(chapter.rules);
  return (
    <>
      <RuleLinks rules={first} />
      {rest.length > 0 && (
        <Disclosure id="fold_rules" className="contents-rest" summary={t("otherRules", { count: rest.length })}>
          <RuleLinks rules={rest} />
        </Disclosure>
      )}
      <ReadChapter chapter={chapter} />
    </>
  );
}

/** Every rule at the chosen level is in the page, folded or not, so that the browser's own search finds it. */
export function GameContents(): ReactNode {
  const { t } = useTranslation();
  const { book, pack } = useGame();
  const level = useLevel();
  const chapters = pack.game.chapters
    .map((chapter) => ({ ...chapter, rules: book.inChapter(chapter.id).filter((rule) => isAtLevel(rule, level)) }))
    .filter(({ rules }) => rules.length > 0);
  const [only] = chapters.length === 1 ? chapters : [];
  const documents = [...groupBy(chapters, ({ rules }) => rules[0]?.document ?? "")];
  return (
    <nav id="game_contents" className="contents" aria-label={t("contents")}>
      {documents.map(([document, own]) => (
        <Fragment key={document}>
          <h2 className="label">{documents.length > 1 ? documentLabel(pack.game, document) : t("contents")}</h2>
          {only ? <OnlyChapter chapter={only} /> : <DocumentChapters document={document} chapters={own} />}
        </Fragment>
      ))}
    </nav>
  );
}
