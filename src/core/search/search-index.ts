export const INDEX_FORMAT = 1;

/** What search knows of one game in one language, beside the pack's text. */
export interface SearchIndex {
  format: typeof INDEX_FORMAT;
  /** The lemmas of each rule's titles and aliases, in the pack's order. */
  names: string[][];
}
