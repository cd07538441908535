import { checkRuleId } from "#core/compiler/link-targets.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { inlineText, type Passage } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { passagesByAnchor } from "#core/tools/wording.ts";
import { inside, reportProblem, type ToolPlace } from "./place.ts";

const TOKEN = /[+\p{Pd}−]?\d+(?:[.,]\d+)*|\p{L}+|\|/gu;
const ELLIPSIS = /…|\.{3}/;
const MAX_SHOWN = 240;

export function textOf(passage: Passage): string {
  return passage.cells.map(inlineText).join(" | ");
}

/** Words, whole numbers with their signs, and cell borders: a quote of "4" fits neither "-4" nor "45". */
export function tokensOf(text: string): string[] {
  return (text.toLowerCase().match(TOKEN) ?? []).map((token) => token.replace(/^[\p{Pd}−]/u, "-"));
}

function spaced(text: string): string {
  return ` ${tokensOf(text).join("  ")} `;
}

function hasPieces(passage: Passage, pieces: string[]): boolean {
  const text = spaced(`${textOf(passage)} |`);
  let from = 0;
  return pieces.every((piece) => {
    const start = text.indexOf(piece, from);
    from = start + piece.length;
    return start >= 0;
  });
}

/** The passage with the most of the quote's words and figures, and of several such the shortest. */
function nearestText(passages: Passage[], quote: string): string {
  const wanted = new Set(tokensOf(quote));
  const scored = passages.map(textOf).map((text) => {
    const tokens = new Set(tokensOf(text));
    return { text, score: [...tokens].filter((token) => wanted.has(token)).length - tokens.size / 1000 };
  });
  return scored.sort((first, second) => second.score - first.score)[0]?.text ?? "";
}

/** The one passage of a rule that holds a quote. An ellipsis in the quote skips any words. */
export function findQuote(rule: Rule, quote: string, place: ToolPlace): Passage | undefined {
  const passages = [...passagesByAnchor(rule).values()];
  const pieces = quote
    .split(ELLIPSIS)
    .map(spaced)
    .filter((piece) => piece.trim());
  const found = passages.filter((passage) => hasPieces(passage, pieces));
  if (found.length === 1) return found[0];
  const file = `${place.original.language}/${rule.id}.md`;
  if (found.length > 1) {
    const message = `${quoted(quote)} stands in ${found.length} passages of ${file}.`;
    return reportProblem(place, "ambiguous-quote", message, "Quote more of the one that you mean.");
  }
  const nearest = nearestText(passages, quote).slice(0, MAX_SHOWN);
  const fix = `The nearest passage reads "${nearest}". Bring the quote, and the figures beside it, in line with the rule.`;
  return reportProblem(place, "stale-quote", `${file} does not say ${quoted(quote)}.`, fix);
}

/** Enters a rule among those that the tool rests on. */
export function citeRule(id: string, place: ToolPlace): { rule: Rule; index: number } | undefined {
  checkRuleId(id, place.targets.rules, place.lineOf(...inside(place, "rule").path), place.report);
  const rule = place.original.rules.get(id);
  if (!rule) return undefined;
  if (!place.cited.includes(id)) place.cited.push(id);
  return { rule, index: place.cited.indexOf(id) };
}
