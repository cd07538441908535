import { replace, type Styled, trim } from "./styled.ts";

/** What every kind of document is read into. */
export interface SourceLine extends Styled {
  /** Its place in the source, from 1. */
  number: number;
  /** From 1; always 1 where the source does not mark its pages. */
  page: number;
  /** Empty lines above it. */
  gap: number;
  /** It reaches the margin, so its end need not be the end of a paragraph. */
  full: boolean;
  /** Set where the source says what the line is. An item begins with its marker; tabs part a row's cells; a picture's text is its mark. */
  role?: "heading" | "paragraph" | "item" | "row" | "column-heads" | "picture";
  /** Where it stands on its page: left, top, right and bottom, in thousandths of the page's width and height. */
  box?: [number, number, number, number];
  /** How most of its letters are set, if the source has pages. */
  type?: { size: number; font?: string; colour?: string; isCentred?: boolean };
  /** What a tagged PDF calls it, such as `H2`. */
  tag?: string;
  /** The lines of one box or sidebar share a number. They follow the paragraph beside which the box stands. */
  aside?: number;
  /** It belongs to a note at the foot of its page. A note's first line has a gap and opens with the note's mark. */
  isFootnote?: boolean;
  /** A heading's level from 1, or how deep an item is nested from 0. */
  depth?: number;
}

/** Composed letters, no ligatures, nothing invisible, single spaces, `[?]` for a lost letter. Only a closing soft hyphen stays. */
export function tidy(value: Styled): Styled {
  const composed = replace(value, /\P{M}\p{M}+|[\uFB00-\uFB06]/gu, (found) => found.normalize("NFKC"));
  const visible = replace(
    trim(composed),
    /\u00AD(?!$)|(?!\s|\u00AD|\u200D\p{Emoji_Presentation})[\p{Cc}\p{Cf}\p{Cs}]/gu,
    () => "",
  );
  const legible = replace(visible, /\uFFFD/g, () => "[?]");
  return trim(replace(legible, /[^\S\t]{2,}|[^\S\t ]/g, () => " "));
}

export function wordCount(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

export function endsSentence(text: string): boolean {
  return /[.!?…:;][)\]"”’»]*$/.test(text.slice(-4));
}

export function startsLower(text: string): boolean {
  return /^[("„“]?\p{Ll}/u.test(text);
}

export function startsUpper(text: string): boolean {
  return /^["„“«]?\p{Lu}/u.test(text);
}

export function isCapitals(text: string): boolean {
  return !/\p{Ll}/u.test(text) && /\p{Lu}{3}/u.test(text);
}

/** The line stops where only the margin can have stopped it. */
export function breaksOff(line: SourceLine | undefined): boolean {
  return line !== undefined && !line.role && line.full && /[\p{Ll},(\u00AD-]$/u.test(line.text.slice(-1));
}

/** Gathers each line that `continues` a group into it. */
export function groupLines<Each>(lines: Each[], continues: (line: Each, group: Each[]) => boolean): Each[][] {
  const groups: Each[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && continues(line, group)) group.push(line);
    else groups.push([line]);
  }
  return groups;
}
