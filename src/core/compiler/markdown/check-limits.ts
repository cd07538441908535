import { MAX_DEPTH, MAX_LINES, MAX_MARKUP_SIGNS } from "#core/compiler/limits.ts";
import type { Report } from "#core/compiler/problem-log.ts";

const OPENER = / {0,3}(?:>|(?:[-+*]|\d{1,9}[.)])[ \t]+)/gy;
const RULED_LINE = /^[-*_\s]*$/;

/** The parser takes quadratic time on deep nesting and on heaps of markup, so both are refused before it starts. */
export function isWithinLimits(source: string, report: Report): boolean {
  const lines = source.split("\n");
  if (lines.length > MAX_LINES) {
    const message = `The text is longer than ${MAX_LINES.toLocaleString("en")} lines.`;
    report(1, "too-large", message, "Split it into several rules.");
    return false;
  }
  let openFences: number[] = [];
  let signs = 0;
  return lines.every((line, index) => {
    const text = line.trimStart();
    const openers = text.match(OPENER) ?? [];
    const [, fence = "", name] = /^(:{3,})(\S?)/.exec(text.slice(openers.join("").length).trimStart()) ?? [];
    if (name) openFences.push(fence.length);
    else if (fence) openFences = openFences.filter((length) => length > fence.length);
    const indents = openers.length > 0 ? Math.floor((line.length - text.length) / 4) : 0;
    if (openFences.length + indents + openers.length > MAX_DEPTH && !RULED_LINE.test(text)) {
      reportTooDeep(index + 1, report);
      return false;
    }
    if (/^(?:$|[|#]|[-+*] |\d+[.)] )/.test(text)) signs = 0;
    signs += text.replace(/\\.|[^*_:[\]]/g, "").length;
    if (signs <= MAX_MARKUP_SIGNS) return true;
    const message = `The paragraph has more than ${MAX_MARKUP_SIGNS.toLocaleString("en")} of the signs *, _, :, [ and ].`;
    report(index + 1, "too-large", message, "Split it with empty lines.");
    return false;
  });
}

export function reportTooDeep(line: number, report: Report): void {
  const fix = "Close each ::: block, and put fewer lists or quotations inside one another.";
  report(line, "too-deep", `The text is nested more than ${MAX_DEPTH} levels deep.`, fix);
}
