import type { ReactNode } from "react";
import { Link } from "react-router";
import { inlineText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Rulebook } from "#core/model/rulebook.ts";
import type { Modifier, Statement, Tool } from "#core/model/tool.ts";
import { wordingOf } from "#core/tools/wording.ts";
import { useGame } from "#ui/game-context.ts";
import { Inlines } from "#ui/rule/inlines.tsx";

interface StatementProps {
  tool: Tool;
  statement: Statement;
}

function citedRule(tool: Tool, { cite }: Statement, book: Rulebook): Rule | undefined {
  return cite && book.rules.get(tool.rules[cite[0]] ?? "");
}

/** Without links and marks, for the inside of a control. */
export function plainWording(tool: Tool, statement: Statement, book: Rulebook): string {
  return inlineText(wordingOf(statement, citedRule(tool, statement, book)));
}

function StatementWording({ tool, statement }: StatementProps): ReactNode {
  return <Inlines nodes={wordingOf(statement, citedRule(tool, statement, useGame().book))} />;
}

/** The column of the cited row that says what an input does, if it names one. */
export function StatementDetail({ tool, statement }: StatementProps & { statement: Modifier }): ReactNode {
  if (statement.detail === undefined) return null;
  return (
    <p className="tool-detail">
      <StatementWording tool={tool} statement={{ cite: statement.cite, columns: [statement.detail] }} />
    </p>
  );
}

/** A statement's words, with a link to the very passage that it rests on. */
export function CitedWording({ tool, statement, prefix }: StatementProps & { prefix?: string }): ReactNode {
  const { book, path } = useGame();
  const rule = citedRule(tool, statement, book);
  const anchor = statement.cite?.[1];
  const sign = `§ ${rule?.sections[0] ?? ""}`.trim();
  return (
    <div className="tool-cited">
      <span>
        {prefix}
        <StatementWording tool={tool} statement={statement} />
      </span>
      {rule && (
        <Link to={path(rule.id) + (anchor ? `#${anchor}` : "")} aria-label={`${sign} ${rule.title}`}>
          {sign}
        </Link>
      )}
    </div>
  );
}
