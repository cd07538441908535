import { compact } from "#core/compiler/collections.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { checkTranslatedPassage } from "#core/compiler/tools/figures.ts";
import { inside, reportProblem } from "#core/compiler/tools/place.ts";
import { citeRule, findQuote, textOf } from "#core/compiler/tools/quotes.ts";
import type { Passage } from "#core/model/passages.ts";
import type { Ability } from "#core/model/roster.ts";
import type { Rule } from "#core/model/rule.ts";
import { passagesByAnchor } from "#core/tools/wording.ts";
import type { AbilitySource } from "./schema.ts";
import { compileCitedLabel, conditionAt, type RosterScope } from "./scope.ts";

/** The heading, and all that follows it up to the next. */
function sectionOf(rule: Rule, heading: string, scope: RosterScope): Passage[] {
  const passages = [...passagesByAnchor(rule).values()];
  const headings = passages.filter(({ kind }) => kind === "heading");
  const place = headings.findIndex((passage) => textOf(passage) === heading);
  const [first, next] = [headings[place], headings[place + 1]];
  if (first) return passages.slice(passages.indexOf(first), next && passages.indexOf(next));
  const message = `${scope.original.language}/${rule.id}.md has no heading ${quoted(heading)}.`;
  reportProblem(inside(scope, "heading"), "stale-quote", message, knownNames(headings.map(textOf)).fixFor(heading));
  return [];
}

function runOf(rule: Rule, anchor: string | undefined, through: string | undefined, scope: RosterScope): Passage[] {
  const passages = [...passagesByAnchor(rule).values()];
  const start = passages.findIndex((passage) => passage.anchor === anchor);
  const last = through === undefined ? passages[start] : findQuote(rule, through, inside(scope, "through"));
  if (start < 0 || !last) return [];
  if (passages.indexOf(last) < start) {
    reportProblem(
      inside(scope, "through"),
      "invalid-value",
      "This passage stands above the first.",
      "Swap the two quotes.",
    );
  }
  return passages.slice(start, passages.indexOf(last) + 1);
}

export function compileAbility(source: AbilitySource, scope: RosterScope): Ability[] {
  const { rule: id, heading, quote } = source;
  if (id === undefined || (heading ?? quote) === undefined) {
    reportProblem(
      scope,
      "missing-field",
      "This ability has no text.",
      'Add a "rule", and a "heading" or "quote" of it.',
    );
    return [];
  }
  const when = conditionAt("when", source.when, scope);
  const cited = citeRule(id, scope);
  if (!cited) return [];
  const own = (source.label ?? quote) === undefined ? undefined : compileCitedLabel(source, scope, [], when);
  const passages =
    heading === undefined
      ? runOf(cited.rule, own?.cite?.[1], source.through, scope)
      : sectionOf(cited.rule, heading, scope);
  if (scope.edition !== scope.original) {
    for (const passage of passages) checkTranslatedPassage(cited.rule, passage, textOf(passage), scope);
  }
  const translated = scope.edition.rules.get(id) ?? cited.rule;
  const title = heading === undefined ? undefined : passagesByAnchor(translated).get(passages[0]?.anchor ?? "");
  const label = scope.pick(source.label) ?? (title ? textOf(title) : translated.title);
  const anchors = passages.filter(({ kind }) => kind !== "heading" && kind !== "picture").map(({ anchor }) => anchor);
  return [compact({ label, when, rule: cited.index, anchors })];
}
