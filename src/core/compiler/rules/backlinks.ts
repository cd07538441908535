import { inlineNodes } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { append } from "#core/text/group.ts";

/** Gives each rule the rules that cite it, in reading order. */
export function withBacklinks(rules: Rule[]): Rule[] {
  const levels = new Map(rules.map(({ id, level }) => [id, level]));
  const citedBy = new Map<string, string[]>();
  for (const rule of rules) {
    const cited = inlineNodes([...rule.body, ...(rule.history ?? [])]).flatMap((node) => {
      if (node.type !== "section") return node.type === "link" ? node.rule : [];
      // Another level's section of the same number is meant only when this level has none.
      const atOwnLevel = node.rules.filter((id) => !rule.level || (levels.get(id) ?? rule.level) === rule.level);
      return atOwnLevel.length > 0 ? atOwnLevel : node.rules;
    });
    for (const id of new Set(cited)) if (id !== rule.id) append(citedBy, id, rule.id);
  }
  return rules.map((rule) => (citedBy.has(rule.id) ? { ...rule, citedBy: citedBy.get(rule.id) } : rule));
}
