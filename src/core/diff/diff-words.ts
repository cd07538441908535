import type { Inline } from "#core/model/tree.ts";
import { type Segment, SIDES, type Side } from "./model.ts";
import { type Stretch, stretchesOf } from "./stretches.ts";
import { cutInlines, isFigure, type Token, tokenize } from "./tokens.ts";

type Words = Stretch<Token>;

/** The most words that two wordings are taken to share by chance. */
const CHANCE_WORDS = 3;

const isNumber = ({ key }: Token): boolean => isFigure(key);
const width = (tokens: Token[]): number => (tokens.at(-1)?.end ?? 0) - (tokens[0]?.start ?? 0);

function swapsNumber({ before, after }: Words): boolean {
  return [before, after].every((tokens) => tokens.length <= 2 && tokens.slice(0, 1).some(isNumber));
}

/** True of the "i" or "się" that survives in a rewritten sentence, and would chop its diff into confetti. */
function sharedByChance(left: Words, shared: Words, right: Words): boolean {
  const changes = [left, right];
  return (
    shared.after.filter(({ key }) => /\p{L}/u.test(key)).length <= CHANCE_WORDS &&
    !shared.after.some(isNumber) &&
    !changes.some(swapsNumber) &&
    changes.some(({ before }) => before.length > 0) &&
    changes.some(({ after }) => after.length > 0) &&
    changes.every(({ before, after }) => width(shared.after) < Math.max(width(before), width(after)))
  );
}

function joinRewrites(stretches: Words[]): Words[] {
  const joined: Words[] = [];
  for (let right of stretches) {
    while (right.changed) {
      const [left, shared] = joined.slice(-2);
      if (!left || !shared || !sharedByChance(left, shared, right)) break;
      joined.length -= 2;
      right = {
        changed: true,
        before: left.before.concat(shared.before, right.before),
        after: left.after.concat(shared.after, right.after),
      };
    }
    joined.push(right);
  }
  return joined;
}

/** Where each stretch ends on one side. A space beside a change stays outside it when both sides have that space. */
function endsOn(side: Side, stretches: Words[], texts: Record<Side, string>): number[] {
  const gapAt = (index: number, on: Side): { start: number; text: string } => {
    const start = stretches[index - 1]?.[on].at(-1)?.end ?? 0;
    return { start, text: texts[on].slice(start, stretches[index + 1]?.[on][0]?.start) };
  };
  const changeAt = (index: number): { start: number; end: number } => {
    const { start, text } = gapAt(index, side);
    const gaps = SIDES.map((on) => gapAt(index, on).text);
    const leads = gaps.every((gap) => gap !== gap.trimStart());
    const withoutLead = (gap: string): string => (leads ? gap.trimStart() : gap);
    const trails = gaps.map(withoutLead).every((gap) => gap !== gap.trimEnd());
    const rest = withoutLead(text);
    const from = start + text.length - rest.length;
    return { start: from, end: from + (trails ? rest.trimEnd() : rest).length };
  };
  return stretches.map(({ changed }, index) => {
    if (index === stretches.length - 1) return texts[side].length;
    return changed ? changeAt(index).end : changeAt(index + 1).start;
  });
}

/** Compares two passages word by word. Spacing, line breaks and marks such as bold are kept, and are no change. */
export function diffWords(before: Inline[], after: Inline[]): Segment[] {
  const [older, newer] = [tokenize(before), tokenize(after)];
  const stretches = joinRewrites(stretchesOf(older.tokens, newer.tokens, ({ key }) => key));
  if (stretches.length === 0) return [{ changed: false, before, after }];
  const texts = { before: older.text, after: newer.text };
  const befores = cutInlines(before, endsOn("before", stretches, texts));
  const afters = cutInlines(after, endsOn("after", stretches, texts));
  return stretches.map(({ changed }, index) => ({ changed, before: befores[index] ?? [], after: afters[index] ?? [] }));
}
