/** What a highlight can lead to. */
export type HighlightKind = "rule" | "chapter" | "sheet" | "tool" | "glossary";

/** Something that players reach for, with which a game's first screen leads. */
export interface Highlight {
  kind: HighlightKind;
  /** Of the rule, chapter, sheet or tool. A game has one glossary, which needs none. */
  id?: string;
  /** Left out for the glossary, which the interface names, unless the game names it otherwise. */
  title?: string;
  level?: string;
}

/** As many as a phone shows without scrolling. A player at any one level gets no more. */
export const MAX_HIGHLIGHTS = 10;
