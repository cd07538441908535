import { inlineText, type Passage, passagesOf, ROOT_ANCHOR } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { type KeyedWord, keyedWordsOf } from "#core/text/notation.ts";
import { isIgnored } from "#core/text/stop-words.ts";
import { isIllustration, isOutdated, noticeOf } from "./asides.ts";
import { definedName } from "./book-terms.ts";
import { sentencesOf } from "./excerpt.ts";
import type { SearchLexicon } from "./lexicon.ts";
import { Memo } from "./memo.ts";
import type { Aside } from "./results.ts";
import type { Range } from "./runs.ts";
import type { Phrase, RuleNames, TermId } from "./search-index.ts";
import type { Synonyms } from "./synonyms.ts";

/** A run of text as the terms that each of its words may be. */
export type Terms = TermId[][];

interface ReadText {
  words: KeyedWord[];
  terms: Terms;
}

const MOST_QUOTED_KEPT = 1000;
/** A paragraph up to this long is quoted whole or not at all. */
const LONGEST_UNSPLIT = 140;

/** The least that a snippet quotes: a row, a short paragraph, or a sentence of a longer one. */
export interface ReadStatement extends Range {
  terms: Terms;
  /** A row's text has its column heads in it. */
  text: string;
  /** The kinds of question that it could answer. The matcher works them out when it first needs them. */
  answers: number | undefined;
}

export interface ReadPassage {
  passage: Passage;
  terms: Terms;
  statements: ReadStatement[];
  notice?: Aside;
  /** Not the rule itself: a remark, an example, flavour text or a picture's labels. */
  isAside: boolean;
  isItem: boolean;
  /** What names the passage: a heading itself, a row's first cell, or the bold or defined words that open it. */
  label?: Terms;
  /** The heading that it stands under, a row's column heads, and the paragraph that leads into its list or table. */
  heading?: ReadPassage;
  head?: ReadPassage;
  lead?: ReadPassage;
}

/** A rule as ranking and snippets read it. */
export interface Outline {
  titles: Terms[];
  aliases: Terms[];
  questions: Terms[];
  passages: ReadPassage[];
}

/** The bold or defined words that open a passage with this text. */
function openingNameOf({ cells }: Passage, text: string): string | undefined {
  const opening = cells[0]?.[0];
  return typeof opening === "object" && opening.type === "strong" ? inlineText([opening]) : definedName(text);
}

/** `flat` takes many times as long, and a lone run needs no copy. */
function inOneRun(runs: Terms[]): Terms {
  return runs.length === 1 ? (runs[0] as Terms) : ([] as Terms).concat(...runs);
}

/** Of the innermost list or table that holds a passage: the anchor of the block before it, and which of the two it is. */
function containerOf({ body }: Rule, { anchor }: Passage): { before: string; isList: boolean } | undefined {
  const path = anchor.split("-").slice(1).map(Number);
  let found: ReturnType<typeof containerOf>;
  let blocks = body;
  for (let depth = 0; depth < path.length; depth++) {
    const block = blocks[path[depth] ?? 0];
    if (block?.type === "list" || block?.type === "table") {
      const before = [ROOT_ANCHOR, ...path.slice(0, depth), (path[depth] ?? 0) - 1].join("-");
      found = { before, isList: block.type === "list" };
    }
    if (block?.type === "list") blocks = block.items[path[++depth] ?? 0] ?? [];
    else if (block?.type === "notice") blocks = block.children;
    else break;
  }
  return found;
}

/** Reads the pack's text into terms. */
export class TextReader {
  readonly #lexicon: SearchLexicon;
  readonly #synonyms: Synonyms;
  readonly #quoted = new Memo<ReadText>(MOST_QUOTED_KEPT);
  readonly #termsOfKey = new Map<string, TermId[]>();

  constructor(lexicon: SearchLexicon, synonyms: Synonyms) {
    this.#lexicon = lexicon;
    this.#synonyms = synonyms;
  }

  #lookUp(key: string): TermId[] {
    let terms = this.#termsOfKey.get(key);
    if (!terms) {
      terms = this.#lexicon.withForm(key);
      this.#termsOfKey.set(key, terms);
    }
    return terms;
  }

  /** The words that are not ignored and, in step, their terms. */
  read(text: string): ReadText {
    const words = keyedWordsOf(text).filter(({ key }) => !isIgnored(key));
    return { words, terms: this.#synonyms.tag(words.map(({ key }) => this.#lookUp(key))) };
  }

  /** The next key mostly quotes the same passages again. */
  readQuoted(text: string): ReadText {
    return this.#quoted.get(text, () => this.read(text));
  }

  /** Takes the texts of the passage's cells and, for a row, of its column heads. */
  #wordingOf(passage: Passage, texts: string[], heads: string[]): Pick<ReadPassage, "statements" | "label"> {
    const { kind } = passage;
    const text = texts[0] ?? "";
    const isNamedByCell = kind === "heading" || kind === "row";
    const name = isNamedByCell ? undefined : openingNameOf(passage, text);
    const label = name === undefined ? undefined : this.read(name).terms;
    if (kind === "paragraph" && text.length > LONGEST_UNSPLIT) {
      const statements = sentencesOf(text).map(({ start, end }) => {
        const sentence = text.slice(start, end);
        return { start, end, terms: this.read(sentence).terms, text: sentence, answers: undefined };
      });
      return { statements, label };
    }
    const cells = texts.map((cell) => this.read(cell).terms);
    const headed = texts.map((cell, column) => `${heads[column] ?? ""} ${cell}`).join(" ");
    const whole = { start: 0, end: headed.length - 1, terms: inOneRun(cells), text: headed, answers: undefined };
    return { statements: [whole], label: isNamedByCell ? (cells[0] ?? []) : label };
  }

  outline(rule: Rule, names?: RuleNames): Outline {
    const tagged = (phrases: Phrase[] = []): Terms[] =>
      phrases.map((phrase) => this.#synonyms.tag(phrase.map((term) => [term])));
    const leads = new Map<string, { read: ReadPassage; text: string }>();
    let heading: ReadPassage | undefined;
    let head: ReadPassage | undefined;
    let heads: string[] = [];
    const current = passagesOf(rule.body).filter((passage) => !isOutdated(rule, passage));
    const passages = current.map((passage) => {
      const texts = passage.cells.map(inlineText);
      const notice = noticeOf(rule, passage);
      const { before = "", isList = false } = containerOf(rule, passage) ?? {};
      const lead = leads.get(before);
      const isLedInto =
        lead && (lead.text.endsWith(":") || (isList && (/^\p{Ll}/u.test(texts[0] ?? "") || !/[.!?]$/.test(lead.text))));
      const { statements, label } = this.#wordingOf(passage, texts, passage.kind === "row" ? heads : []);
      const read: ReadPassage = {
        passage,
        terms: inOneRun(statements.map(({ terms }) => terms)),
        statements,
        notice: notice === "quote" ? undefined : notice,
        isAside: (notice && notice !== "quote") || passage.kind === "picture" || isIllustration(rule, passage),
        isItem: isList,
        label,
        heading: passage.kind === "heading" ? undefined : heading,
        head: passage.kind === "row" ? head : undefined,
        lead: isLedInto ? lead.read : undefined,
      };
      if (passage.kind === "heading") heading = read;
      if (passage.kind === "head") [head, heads] = [read, texts];
      if (passage.kind === "paragraph") leads.set(passage.anchor, { read, text: texts[0] ?? "" });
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
