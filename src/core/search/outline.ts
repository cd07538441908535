import { inlineText, type Passage, passagesOf } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { isIgnored } from "#core/text/stop-words.ts";
import { keyOf, type TextWord, wordsOf } from "#core/text/words.ts";
import type { SearchLexicon } from "./lexicon.ts";
import { Memo } from "./memo.ts";
import type { Aside } from "./results.ts";
import type { Phrase, RuleNames, TermId } from "./search-index.ts";
import type { Synonyms } from "./synonyms.ts";

/** A run of text as the terms that each of its words may be. */
export type Terms = TermId[][];

interface ReadText {
  words: TextWord[];
  terms: Terms;
}

const MOST_QUOTED_KEPT = 1000;

export interface ReadPassage {
  passage: Passage;
  terms: Terms;
  hasFigure: boolean;
  notice?: Aside;
  /** What names the passage: a heading itself, a row's first cell, or the bold words that open an item. */
  label?: Terms;
  /** The heading that it stands under, and a row's column heads. */
  heading?: ReadPassage;
  head?: ReadPassage;
}

/** A rule as ranking and snippets read it. */
export interface Outline {
  titles: Terms[];
  aliases: Terms[];
  questions: Terms[];
  passages: ReadPassage[];
}

export function hasFigure(text: string): boolean {
  return /\d/.test(text);
}

function labelOf({ kind, cells: [first = []] }: Passage): string | undefined {
  if (kind === "heading" || kind === "row") return inlineText(first);
  const [opening] = first;
  return typeof opening === "object" && opening.type === "strong" ? inlineText([opening]) : undefined;
}

function asideOf({ body }: Rule, { anchor }: Passage): Aside | undefined {
  const block = body[Number(anchor.split("-")[1])];
  return block?.type === "notice" && block.kind !== "quote" ? block.kind : undefined;
}

/** Reads the pack's text into terms. */
export class TextReader {
  readonly #lexicon: SearchLexicon;
  readonly #synonyms: Synonyms;
  readonly #quoted = new Memo<ReadText>(MOST_QUOTED_KEPT);
  readonly #termsOfWord = new Map<string, TermId[] | null>();

  constructor(lexicon: SearchLexicon, synonyms: Synonyms) {
    this.#lexicon = lexicon;
    this.#synonyms = synonyms;
  }

  #lookUp(word: string): TermId[] | null {
    let terms = this.#termsOfWord.get(word);
    if (terms === undefined) {
      const key = keyOf(word);
      terms = isIgnored(key) ? null : this.#lexicon.withForm(key);
      this.#termsOfWord.set(word, terms);
    }
    return terms;
  }

  /** The words that are not ignored and, in step, their terms. */
  read(text: string): ReadText {
    const words = wordsOf(text).filter((word) => this.#lookUp(word.text));
    return { words, terms: this.#synonyms.tag(words.map((word) => this.#lookUp(word.text) ?? [])) };
  }

  /** The next key mostly quotes the same passages again. */
  readQuoted(text: string): ReadText {
    return this.#quoted.get(text, () => this.read(text));
  }

  outline(rule: Rule, names?: RuleNames): Outline {
    const tagged = (phrases: Phrase[] = []): Terms[] =>
      phrases.map((phrase) => this.#synonyms.tag(phrase.map((term) => [term])));
    let heading: ReadPassage | undefined;
    let head: ReadPassage | undefined;
    const passages = passagesOf(rule.body).map((passage) => {
      const label = labelOf(passage);
      const cells = passage.cells.map(inlineText);
      const read: ReadPassage = {
        passage,
        terms: cells.flatMap((cell) => this.read(cell).terms),
        hasFigure: cells.some(hasFigure),
        notice: asideOf(rule, passage),
        label: label === undefined ? undefined : this.read(label).terms,
        heading: passage.kind === "heading" ? undefined : heading,
        head: passage.kind === "row" ? head : undefined,
      };
      if (passage.kind === "heading") heading = read;
      if (passage.kind === "head") head = read;
      return read;
    });
    return {
      titles: tagged(names?.titles),
      aliases: tagged(names?.aliases),
      questions: tagged(names?.questions),
      passages,
    };
  }
}
