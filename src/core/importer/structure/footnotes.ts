import { groupLines, type SourceLine } from "#core/importer/line.ts";
import { RAISED_DIGITS } from "#core/importer/raised-digits.ts";
import { append } from "#core/text/group.ts";
import { joinLines } from "./join-lines.ts";
import { placeOfLines, type TextPiece } from "./piece.ts";
import type { FoundRule } from "./rules.ts";

const RAISED = `[${RAISED_DIGITS}]+`;
const OPENING_MARK = new RegExp(String.raw`^(?:${RAISED}|\d{1,3}|[*†‡]+)`);
/** A mark follows its word closely. One after a space opens a note, or is a bullet. */
const CITATION = new RegExp(String.raw`(?<=\S ?)(?<!${RAISED})${RAISED}|(?<=[^\s*†‡])[*†‡]+`, "g");

const keyOf = (page: number, mark: string): string => `${page} ${mark.normalize("NFKC")}`;

/** Each note as a paragraph. One that runs on to the foot of the next page opens there without a mark. */
export function footnotesOf(lines: SourceLine[]): TextPiece[] {
  const notes = lines.filter(({ isFootnote }) => isFootnote);
  return groupLines(notes, ({ gap, text }) => gap === 0 || !OPENING_MARK.test(text)).map((own) => ({
    ...joinLines(own),
    kind: "paragraph",
    line: own[0]?.number ?? 0,
    place: placeOfLines(own),
    gap: 1,
    sections: [],
  }));
}

/** Adds each note to the rules that cite it on its page, or else to the rule that is printed above it. */
export function placeFootnotes(rules: FoundRule[], notes: TextPiece[]): void {
  if (notes.length === 0) return;
  const citing = new Map<string, FoundRule[]>();
  const lastOnPage = new Map<number, FoundRule>();
  for (const rule of rules) {
    for (const { text, place } of [{ text: rule.title, place: rule.heading }, ...rule.pieces]) {
      for (const page of place.pages) {
        lastOnPage.set(page, rule);
        for (const [mark] of text.matchAll(CITATION)) append(citing, keyOf(page, mark), rule);
      }
    }
  }
  for (const note of notes) {
    const [page = 1] = note.place.pages;
    const cited = citing.get(keyOf(page, OPENING_MARK.exec(note.text)?.[0] ?? ""));
    for (const rule of new Set(cited ?? [lastOnPage.get(page) ?? rules.at(-1)])) rule?.pieces.push(note);
  }
}
