import { inlineText, type Passage, passagesOf } from "#core/model/passages.ts";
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

function labelOf({ kind, cells: [first = []] }: Passage): string | undefined {
  if (kind === "heading" || kind === "row") return inlineText(first);
  const [opening] = first;
  return typeof opening === "object" && opening.type === "strong"
    ? inlineText([opening])
    : definedName(inlineText(first));
}

/** The path to the innermost list or table that holds a passage, as an anchor spells it. */
function containerOf({ body }: Rule, { anchor }: Passage): { path: number[]; isList: boolean } | undefined {
  const path = anchor.split("-").slice(1).map(Number);
  let found: ReturnType<typeof containerOf>;
  let blocks = body;
  for (let depth = 0; depth < path.length; depth++) {
    const block = blocks[path[depth] ?? 0];
    if (block?.type === "list" || block?.type === "table")
      found = { path: path.slice(0, depth + 1), isList: block.type === "list" };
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
    const terms = this.#termsOfKey.get(key) ?? this.#lexicon.withForm(key);
    this.#termsOfKey.set(key, terms);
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

  #statementsOf({ kind, cells }: Passage, head?: ReadPassage): ReadStatement[] {
    const texts = cells.map(inlineText);
    const text = texts.join(" ");
    if (kind !== "paragraph" || text.length <= LONGEST_UNSPLIT) {
      const heads = head?.passage.cells.map(inlineText) ?? [];
      const headed = texts.map((cell, column) => `${heads[column] ?? ""} ${cell}`).join(" ");
      const terms = texts.flatMap((cell) => this.read(cell).terms);
      return [{ start: 0, end: headed.length - 1, terms, text: headed, answers: undefined }];
    }
    return sentencesOf(text).map(({ start, end }) => {
      const sentence = text.slice(start, end);
      return { start, end, terms: this.read(sentence).terms, text: sentence, answers: undefined };
    });
  }

  outline(rule: Rule, names?: RuleNames): Outline {
    const tagged = (phrases: Phrase[] = []): Terms[] =>
      phrases.map((phrase) => this.#synonyms.tag(phrase.map((term) => [term])));
    const leads = new Map<string, ReadPassage>();
    let heading: ReadPassage | undefined;
    let head: ReadPassage | undefined;
    const current = passagesOf(rule.body).filter((passage) => !isOutdated(rule, passage));
    const passages = current.map((passage) => {
      const label = labelOf(passage);
      const notice = noticeOf(rule, passage);
      const { path = [], isList = false } = containerOf(rule, passage) ?? {};
      const before = leads.get(["p", ...path.slice(0, -1), (path.at(-1) ?? 0) - 1].join("-"));
      const text = inlineText(passage.cells[0] ?? []);
      const opening = inlineText(before?.passage.cells[0] ?? []);
      const isLedInto = opening.endsWith(":") || (isList && (/^\p{Ll}/u.test(text) || !/[.!?]$/.test(opening)));
      const statements = this.#statementsOf(passage, passage.kind === "row" ? head : undefined);
      const read: ReadPassage = {
        passage,
        terms: statements.flatMap(({ terms }) => terms),
        statements,
        notice: notice === "quote" ? undefined : notice,
        isAside: (notice && notice !== "quote") || passage.kind === "picture" || isIllustration(rule, passage),
        isItem: isList,
        label: label === undefined ? undefined : this.read(label).terms,
        heading: passage.kind === "heading" ? undefined : heading,
        head: passage.kind === "row" ? head : undefined,
        lead: isLedInto ? before : undefined,
      };
      if (passage.kind === "heading") heading = read;
      if (passage.kind === "head") head = read;
      if (passage.kind === "paragraph") leads.set(passage.anchor, read);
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
