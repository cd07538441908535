import { inlineText } from "#core/model/passages.ts";
import type { Inline } from "#core/model/tree.ts";
import { excerptOf } from "./excerpt.ts";
import { type Matcher, strongest } from "./matcher.ts";
import { hasFigure, type Outline, type ReadPassage, type TextReader } from "./outline.ts";
import type { Run, Snippet, SnippetLine } from "./results.ts";
import { markRuns, runsOf } from "./runs.ts";
import { TRUST } from "./weights.ts";

/** What makes a passage the answer, beside 1 for having the whole query. */
const WORTH = { wordOfTitle: 0.15, label: 0.3, order: 0.15, figure: 0.1, opening: 0.25, aside: 0.6 };
/** An introduction that ends in a colon is quoted with its items, up to so many characters. */
const LONGEST_LIST = 200;
const MOST_ITEMS = 3;
const ELLIPSIS: Run = { text: "…" };

const textOf = ({ passage }: ReadPassage): string => passage.cells.map(inlineText).join(" ");

/** Quotes rules for one query. */
export class Quoter {
  readonly #reader: TextReader;
  readonly #matcher: Matcher;

  constructor(reader: TextReader, matcher: Matcher) {
    this.#reader = reader;
    this.#matcher = matcher;
  }

  /** The text with the query's words marked, cut to its best sentences if it is long. */
  quote(inlines: Inline[]): Run[] {
    const text = inlineText(inlines);
    const { words, terms } = this.#reader.readQuoted(text);
    const marks = words.filter((_, place) => this.#matcher.marks(terms[place] ?? []));
    const shown = excerptOf(text, marks, (sentence) => {
      const { trusts } = this.#matcher.match(this.#reader.readQuoted(sentence).terms);
      return this.#matcher.coverage(trusts) + (hasFigure(sentence) ? WORTH.figure : 0);
    });
    const runs = markRuns(runsOf(inlines), marks, shown);
    return [...(shown.start > 0 ? [ELLIPSIS] : []), ...runs, ...(shown.end < text.length ? [ELLIPSIS] : [])];
  }

  /** Words that the title already shows say little about which passage is meant. Rules put their answer first. */
  #bestPlace({ titles, passages }: Outline): number {
    const matcher = this.#matcher;
    const inTitle = strongest([[], ...titles].map((terms) => matcher.match(terms).trusts));
    const news = (trusts: number[]): number =>
      matcher.coverage(
        trusts.map((trust, place) => ((inTitle[place] ?? 0) >= TRUST.family ? WORTH.wordOfTitle * trust : trust)),
      );
    const worths = passages.map((read, place) => {
      const own = matcher.match(read.terms);
      const label = matcher.match(read.label);
      const worth =
        news(matcher.inContext(read, own)) * (1 + WORTH.order * own.order) +
        WORTH.label * news(label.trusts) * label.precision +
        (read.hasFigure ? WORTH.figure : 0) +
        WORTH.opening / (place + 1);
      // A picture's description is a heap of labels, so a sentence with the same words is the better answer.
      return read.notice || read.passage.picture ? WORTH.aside * worth : worth;
    });
    return worths.reduce((best, worth, place) => (worth > (worths[best] ?? 0) ? place : best), 0);
  }

  #line({ passage, head }: ReadPassage): SnippetLine {
    return passage.cells.flatMap((cell, column) => {
      const title = head?.passage.cells[column];
      const runs = this.quote(cell);
      // A first cell in words names its row; a bare number there needs its head like any other.
      const isHeaded = title?.length && (column > 0 || !/\p{L}/u.test(inlineText(cell)));
      return runs.length > 0 ? [{ ...(isHeaded && { head: this.quote(title) }), runs }] : [];
    });
  }

  snippet(outline: Outline): Snippet | undefined {
    const best = this.#bestPlace(outline);
    // A heading or a table's head is no answer: what follows it is.
    const [first, ...rest] = outline.passages
      .slice(best)
      .filter(({ passage }) => passage.kind !== "heading" && passage.kind !== "head" && passage.cells.length > 0);
    const picture = first?.passage.picture ?? outline.passages.find(({ passage }) => passage.picture)?.passage.picture;
    if (!first) return picture && { lines: [], picture };
    const lines = [this.#line(first)];
    let room = LONGEST_LIST - textOf(first).length;
    for (const item of textOf(first).endsWith(":") ? rest : []) {
      if (!item.head && item.passage.anchor.split("-").length <= first.passage.anchor.split("-").length) break;
      if (room <= 0 || lines.length > MOST_ITEMS) {
        lines.at(-1)?.at(-1)?.runs.push({ text: " " }, ELLIPSIS);
        break;
      }
      lines.push(this.#line(item));
      room -= textOf(item).length;
    }
    const heading = first.heading?.passage.cells[0];
    return {
      ...(best > 0 && { anchor: outline.passages[best]?.passage.anchor }),
      ...(first.notice && { notice: first.notice }),
      ...(heading && { heading: this.quote(heading) }),
      ...(picture && { picture }),
      lines,
    };
  }
}
