import type { ReactNode } from "react";
import { Link } from "react-router";
import { inlineText } from "#core/model/passages.ts";
import type { Rulebook } from "#core/model/rulebook.ts";
import type { Step, Tool } from "#core/model/tool.ts";
import type { Block } from "#core/model/tree.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { DrawnRuleContext } from "#ui/rule/overrides-note.tsx";
import { Blocks, RuleText } from "#ui/rule/rule-text.tsx";
import { ToolLinks } from "./links.tsx";

/** A step that opens with a heading is named by it, and any other by its rule. */
export function wordsOfStep(tool: Tool, step: Step, book: Rulebook): { title: string; body: Block[] } {
  const rule = book.rules.get(tool.rules[step.rule] ?? "");
  const body = rule?.body.slice(...(step.blocks ?? [])) ?? [];
  const [first, ...rest] = body;
  if (step.blocks && first?.type === "heading") return { title: inlineText(first.children), body: rest };
  return { title: rule?.title ?? "", body };
}

interface StepTextProps {
  tool: Tool;
  step: Step & { see?: number[] };
}

export function StepText({ tool, step }: StepTextProps): ReactNode {
  const { t } = useTranslation("tools");
  const { pack, book, path } = useGame();
  const rule = book.rules.get(tool.rules[step.rule] ?? "");
  if (!rule) return null;
  const further = book.named(step.see?.map((place) => tool.rules[place] ?? ""));
  return (
    <>
      <RuleText rule={{ ...rule, body: wordsOfStep(tool, step, book).body }} headingLevel={3} />
      <ToolLinks tools={pack.tools.filter(({ id }) => id === step.tool)} />
      <div className="tool-step-rule">
        {[rule, ...further].map(({ id, title }) => (
          <Link key={id} to={path(id)}>
            {t("wholeRule", { title })}
          </Link>
        ))}
        <div lang={rule.language}>
          <DrawnRuleContext value={rule.id}>
            <Blocks blocks={rule.body.slice(0, step.lead ?? 0)} headingLevel={3} />
          </DrawnRuleContext>
        </div>
      </div>
    </>
  );
}
