import { compact } from "#core/compiler/collections.ts";
import type { LinkTargets } from "#core/compiler/link-targets.ts";
import { convertBlocks } from "#core/compiler/markdown/blocks.ts";
import type { ErrataBlock, ShownDiagram } from "#core/compiler/markdown/scope.ts";
import type { Report } from "#core/compiler/problem-log.ts";
import { isBook } from "#core/model/errata.ts";
import type { Language } from "#core/model/language.ts";
import { inlineText, withoutDiagrams } from "#core/model/passages.ts";
import type { Change, ErratumKind, Wording } from "#core/model/rule.ts";
import type { Block } from "#core/model/tree.ts";
import { checkDiagrams } from "./check-diagrams.ts";
import type { PlacedRule } from "./place-rules.ts";
import type { RuleFile } from "./rule-file.ts";

/** A rule's text in one language, before its terms are marked. */
export interface ParsedRuleText {
  body: Block[];
  changes: Change[];
  history: Block[];
}

/** `file` is the rule's original or a translation. */
export function parseRuleText(
  file: RuleFile,
  language: Language,
  rule: PlacedRule,
  targets: LinkTargets,
): ParsedRuleText {
  if (!file.markdown) return { body: [], changes: [], history: [] };
  const errata: ErrataBlock[] = [];
  const diagrams: ShownDiagram[] = [];
  const citesBook = rule.document.wording === "official" && !isBook(rule.document);
  const place = { path: file.path, document: file.document, language, rule: rule.id, level: rule.level, citesBook };
  const blocks = convertBlocks(file.content, { ...file.markdown, ...place, targets, errata, diagrams });
  const body = repeatsTitle(blocks[0], file.fields.title, rule.sections) ? blocks.slice(1) : blocks;
  const text = withChanges(body, errata, rule.file.fields.erratum, file.markdown.report);
  checkDiagrams(diagrams, text.body, language, file.markdown.report);
  return text;
}

function repeatsTitle(block: Block | undefined, title: string, sections: string[]): boolean {
  if (block?.type !== "heading") return false;
  const heading = inlineText(block.children).toLowerCase();
  const prefixes = ["", ...sections.flatMap((section) => [`${section} `, `${section}. `])];
  return prefixes.some((prefix) => heading === (prefix + title).toLowerCase());
}

function withChanges(
  body: Block[],
  errata: ErrataBlock[],
  erratum: ErratumKind | undefined,
  report: Report,
): ParsedRuleText {
  const history = errata.flatMap((block) => (block.kind === "history" ? block.text : []));
  const changes = passageChanges(errata, report);
  const earlier = errata.some(({ kind }) => kind === "now") ? [] : errata.filter(({ kind }) => kind === "before");

  // Our own remarks are in no edition of the book, so no diff of the whole rule shows them.
  const isRemark = (block: Block): boolean =>
    block.type === "conflict" || (block.type === "notice" && block.kind === "note");
  const whole = { text: body.filter((block) => !isRemark(block)) };

  if (erratum === "removed") {
    // Beside a :::removed block, loose text can only be a remark on the removal.
    if (errata.some(({ kind }) => kind === "removed")) return { body: [], changes, history: [...body, ...history] };
    const known = whole.text.length > 0 ? [whole, ...earlier] : earlier;
    const removal = known.length > 0 ? [change([{ text: [] }, ...known])] : [];
    return { body: [], changes: [...changes, ...removal], history: [...body.filter(isRemark), ...history] };
  }
  if (earlier.length > 0) changes.unshift(change([whole, ...earlier]));
  else if (erratum === "added" && changes.length === 0 && whole.text.length > 0)
    changes.push(change([whole, { text: [] }]));
  return { body, changes, history };
}

function passageChanges(errata: ErrataBlock[], report: Report): Change[] {
  const hasNow = errata.some(({ kind }) => kind === "now");
  const passages: Edition[][] = [];
  const chains: ErrataBlock[][] = [];
  for (const block of errata) {
    if (block.kind === "added") passages.push([block, { text: [] }]);
    else if (block.kind === "removed") passages.push([{ ...block, text: [] }, { text: block.text }]);
    else if (block.kind === "now") {
      const chain = [block];
      chains.push(chain);
      passages.push(chain);
    } else if (block.kind === "before" && hasNow && !chains.at(-1)?.push(block)) {
      report(
        block.line,
        "misplaced-block",
        '":::before" has no ":::now" above it.',
        "Move it below the passage in force.",
      );
    }
  }
  for (const [now, before] of chains) {
    const fix = 'Add the earlier wording below it, or use ":::added" for a passage that had none.';
    if (now && !before) report(now.line, "missing-before", '":::now" has no ":::before".', fix);
  }
  return passages.filter((editions) => editions.length > 1).map(change);
}

type Edition = Wording & { figure?: string };

function change(newestFirst: Edition[]): Change {
  return compact({
    wordings: newestFirst
      .map(({ edition, date, text }) => compact({ edition, date, text: withoutDiagrams(text) }))
      .reverse(),
    figure: newestFirst.find(({ figure }) => figure)?.figure,
  });
}
