import { inlineText } from "#core/model/passages.ts";
import type { Inline } from "#core/model/tree.ts";
import { groupBy } from "#core/text/group.ts";
import { type ChosenStatement, chooseStatements, type SnippetRoom } from "./choose-statements.ts";
import { shortened } from "./excerpt.ts";
import type { Matcher } from "./matcher.ts";
import type { Outline, ReadPassage, TextReader } from "./outline.ts";
import type { Run, Snippet, SnippetCell, SnippetLine } from "./results.ts";
import { markRuns, type Range, runsOf } from "./runs.ts";

/** One sentence or cell is cut at this many characters for each line of the snippet's room. */
const LONGEST_PER_LINE = 36;
const ELLIPSIS: Run = { text: "…" };
const SPACE: Run = { text: " " };

/** Sentences that follow one another become one range. */
function joined(ranges: Range[]): Range[] {
  const whole: Range[] = [];
  for (const { start, end } of ranges) {
    const last = whole.at(-1);
    if (last && start <= last.end + 1) last.end = end;
    else whole.push({ start, end });
  }
  return whole;
}

/** Quotes rules for one query. */
export class Quoter {
  readonly #reader: TextReader;
  readonly #matcher: Matcher;

  constructor(reader: TextReader, matcher: Matcher) {
    this.#reader = reader;
    this.#matcher = matcher;
  }

  /** The text, or the given parts of it, with the query's words marked and an ellipsis for whatever is left out. */
  quote(inlines: Inline[], longest = Number.POSITIVE_INFINITY, parts?: Range[]): Run[] {
    const text = inlineText(inlines);
    const { words, terms } = this.#reader.readQuoted(text);
    const marks = words.filter((_, place) => this.#matcher.marks(terms[place] ?? []));
    const shown = joined(
      (parts ?? [{ start: 0, end: text.length }]).map((part) => shortened(text, part, marks, longest)),
    );
    const all = runsOf(inlines);
    const runs = shown.flatMap((range, place) => [
      ...(place > 0 ? [SPACE] : []),
      ...(range.start > 0 ? [ELLIPSIS] : []),
      ...markRuns(all, marks, range),
    ]);
    const end = shown.at(-1)?.end ?? 0;
    if (end >= text.length) return runs;
    return text[end - 1] === "." ? [...runs, SPACE, ELLIPSIS] : [...runs, ELLIPSIS];
  }

  #cells({ passage, head }: ReadPassage, parts: Range[], longest: number): SnippetCell[] {
    return passage.cells.flatMap((cell, column) => {
      const title = head?.passage.cells[column];
      const runs = this.quote(cell, longest, passage.kind === "paragraph" ? parts : undefined);
      // A first cell in words names its row; a bare number there needs its head like any other.
      const isHeaded = title?.length && (column > 0 || !/\p{L}/u.test(inlineText(cell)));
      return runs.length > 0 ? [{ ...(isHeaded && { head: this.quote(title, longest) }), runs }] : [];
    });
  }

  #lines({ passages }: Outline, chosen: ChosenStatement[], longest: number): SnippetLine[] {
    const quoted = [...groupBy(chosen, ({ read }) => read)];
    return quoted.map(([read, own], place) => {
      const [before] = quoted[place - 1] ?? [];
      const parts = own.map(({ statement }) => statement);
      const cells = this.#cells(read, parts, longest);
      // A list that is cut short must not look whole.
      const next = passages[passages.indexOf(read) + 1];
      const goesOn = next && next !== quoted[place + 1]?.[0] && next.lead && [read, read.lead].includes(next.lead);
      const runs = cells.at(-1)?.runs;
      if (goesOn && runs?.at(-1) !== ELLIPSIS) runs?.push(SPACE, ELLIPSIS);
      const heading = read.heading === before?.heading ? undefined : read.heading?.passage.cells[0];
      return {
        cells,
        ...(read.notice && read.notice !== before?.notice && { notice: read.notice }),
        ...(heading && { heading: this.quote(heading, longest) }),
        ...((read.isItem || read.head) && quoted.length > 1 && { isItem: true }),
      };
    });
  }

  snippet(outline: Outline, room: SnippetRoom): Snippet | undefined {
    const { best, chosen } = chooseStatements(outline, this.#matcher, room);
    const passage = best?.read.passage;
    const picture = passage?.picture ?? outline.passages.find((read) => read.passage.picture)?.passage.picture;
    if (!passage) return picture && { lines: [], picture };
    return {
      ...(passage !== outline.passages[0]?.passage && { anchor: passage.anchor }),
      ...(picture && { picture }),
      lines: this.#lines(outline, chosen, room.lines * LONGEST_PER_LINE),
    };
  }
}
