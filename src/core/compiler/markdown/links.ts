import { isOutsideAddress, ruleIdOf } from "#core/compiler/game-files.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import type { Inline } from "#core/model/tree.ts";
import type { MarkdownScope } from "./scope.ts";

/** A link to a rule. Any other link leaves only its label. */
export function convertLink(url: string, label: Inline[], line: number, scope: MarkdownScope): Inline[] {
  const [path = ""] = url.replaceAll("\\", "/").split(/[#?]/);
  const rule = ruleIdOf(path.replace(/\/$/, ""));
  const isOtherFile = /\.\w+$/.test(rule);
  if (isOutsideAddress(url) || rule === "" || isOtherFile) return label;
  const { rules } = scope.targets;
  if (rules.has(rule)) return [{ type: "link", rule, children: label.length > 0 ? label : [rule] }];

  const nearest = rules.nearest(rule);
  const fix = nearest
    ? `Did you mean ${nearest}.md?`
    : "Give the name of a rule's file, or :book[4.3] for the rulebook.";
  scope.report(line, "broken-link", `The link to ${quoted(url)} leads to no rule.`, fix);
  return label;
}
