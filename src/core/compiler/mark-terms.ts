import type { Block, Inline } from "#core/model/tree.ts";
import { mapBlock } from "#core/model/walk.ts";

export interface MarkedTerm {
  id: string;
  /** Matched in their exact letter case. The earlier one in the list wins a clash with another term's. */
  abbreviations: string[];
  /** The term and its forms, matched in any letter case. */
  phrases: string[];
  /** The rule that defines the term. */
  rule?: string;
}

/** Gives a rule's text with its glossary terms marked, and leaves the text that it was given as it is. */
export type TermMarker = (blocks: Block[], ruleId?: string) => Block[];

/** A tree of names, a word at each step, so that the glossary's size does not matter to the time of a search. */
interface Branch {
  next: Map<string, Branch>;
  term?: MarkedTerm;
}

type Match = { term: MarkedTerm; length: number };

const WORD_OR_SIGN = /[\p{L}\p{M}\p{N}]+|\S/gu;

function growTree(names: [name: string, term: MarkedTerm][]): Branch {
  const root: Branch = { next: new Map() };
  for (const [name, term] of names) {
    let branch = root;
    for (const word of name.match(WORD_OR_SIGN) ?? []) {
      const next = branch.next.get(word) ?? { next: new Map() };
      branch.next.set(word, next);
      branch = next;
    }
    branch.term ??= term;
  }
  return root;
}

function longestMatch(root: Branch, words: string[], start: number): Match | undefined {
  let match: Match | undefined;
  let branch = root.next.get(words[start] ?? "");
  for (let length = 1; branch; length++) {
    if (branch.term) match = { term: branch.term, length };
    branch = branch.next.get(words[start + length] ?? "");
  }
  return match;
}

export function termMarker(terms: MarkedTerm[]): TermMarker {
  if (terms.length === 0) return (blocks) => blocks;
  // Every term's first abbreviation goes in before any term's second, which may be another language's.
  const abbreviations = growTree(
    terms
      .flatMap((term) => term.abbreviations.map((name, place) => ({ name, term, place })))
      .sort((first, second) => first.place - second.place)
      .map(({ name, term }) => [name, term]),
  );
  const phrases = growTree(
    terms.flatMap((term) =>
      term.phrases
        .filter((name) => !term.abbreviations.includes(name))
        .map((name): [string, MarkedTerm] => [name.toLowerCase(), term]),
    ),
  );

  return (body, ruleId) => {
    const seenInRule = new Set<MarkedTerm>();

    const markText = (text: string, seenNearby: Set<MarkedTerm>): Inline[] => {
      const found = [...text.matchAll(WORD_OR_SIGN)];
      const words = found.map(([word]) => word);
      const lowerWords = words.map((word) => word.toLowerCase());
      const pieces: Inline[] = [];
      let done = 0;
      for (let place = 0; place < words.length; ) {
        const abbreviation = longestMatch(abbreviations, words, place);
        const phrase = longestMatch(phrases, lowerWords, place);
        const match = (phrase?.length ?? 0) > (abbreviation?.length ?? 0) ? phrase : abbreviation;
        const start = found[place]?.index ?? 0;
        place += match?.length ?? 1;
        const seen = match === phrase ? seenInRule : seenNearby;
        if (!match || seen.has(match.term) || (match === phrase && ruleId && match.term.rule === ruleId)) continue;
        seen.add(match.term);
        const end = (found[place - 1]?.index ?? 0) + (words[place - 1]?.length ?? 0);
        pieces.push(text.slice(done, start), { type: "term", term: match.term.id, children: [text.slice(start, end)] });
        done = end;
      }
      return [...pieces, text.slice(done)].filter((piece) => piece !== "");
    };

    const markInlines = (inlines: Inline[], seen: Set<MarkedTerm>): Inline[] =>
      inlines.flatMap((inline) => {
        if (typeof inline === "string") return markText(inline, seen);
        const isEmphasis = inline.type === "strong" || inline.type === "emphasis";
        return isEmphasis ? { ...inline, children: markInlines(inline.children, seen) } : inline;
      });

    const markRow = (cells: Inline[][], seen: Set<MarkedTerm>): Inline[][] =>
      cells.map((cell) => markInlines(cell, seen));

    // An abbreviation is marked once in each paragraph, list item or table row, and never in a heading.
    const markBlocks = (blocks: Block[], seenInItem?: Set<MarkedTerm>): Block[] =>
      blocks.map((block) => {
        if (block.type === "heading") return block;
        return mapBlock(block, {
          row: (cells) => markRow(cells, (block.type === "paragraph" && seenInItem) || new Set()),
          blocks: (nested) => markBlocks(nested, block.type === "list" ? new Set() : undefined),
        });
      });

    return markBlocks(body);
  };
}
