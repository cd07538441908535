/** How far a reading of a typed word is trusted, beside 1 for a form of the lemma itself. */
export const TRUST = {
  englishStem: 0.95,
  completion: 0.9,
  /** A word that the game knows may still be the beginning of another. */
  longerWord: 0.5,
  /** A word cut short in the middle of a query. */
  abbreviation: 0.7,
  family: 0.75,
  familyOfUnknown: 0.85,
  kin: 0.45,
  sameSound: 0.95,
  oneSlip: 0.8,
  twoSlips: 0.55,
  synonym: 0.8,
  /** A word of like meaning in the general vocabulary, for a typed word that the game has and for one that it lacks. */
  general: 0.5,
  generalForUnknown: 0.8,
  /** "+1" for a typed "1". */
  looserFigure: 0.8,
};

/** What each sign of a good answer adds to a rule's score. Every sign runs from 0 to 1. */
export const SIGNS = {
  /** The rule has the query's words, anywhere. */
  coverage: 1,
  /** It has them often, for its length. */
  mentions: 1,
  /** They are in its title. */
  title: 0.25,
  /** They are among its titles, aliases and questions. */
  names: 0.4,
  /** The query is its title, one alias or question, or the label of one row, item or heading. */
  titleFit: 0.4,
  nameFit: 1.1,
  /** It is such a name word for word. */
  sameName: 0.8,
  /** They meet in one passage. */
  passage: 0.35,
  /**
   * They meet in the title and one sentence or row, which has what is asked for, such as a figure. This counts only for
   * a rule that comes with no questions, as in an import.
   */
  statement: 1.5,
  /** They stand side by side, in the query's order. */
  order: 0.3,
  /** The glossary gives this rule for the term that the query names. */
  definition: 0.3,
  /** Other rules cite it: between like answers, the main rule comes before a special case or an example. */
  citations: 0.3,
  /** Fuse finds the query in its title, where a word could not be read. */
  fuzzyTitle: 0.5,
};

/**
 * How much a fit counts, beside 1 for a title, and how much of it is lost when the name is mostly other words or a
 * statement is not of the kind asked for.
 */
export const FIT = { alias: 0.95, question: 0.95, label: 0.9, unmatchedName: 0.55, unasked: 0.5 };

/** A word's share of the query is its rarity plus the floor, and less for a weak word or a number. */
export const WORD = { weak: 0.3, number: 0.7, floor: 0.5 };

/** What makes a statement the one to quote, beside 1 for having the whole query. */
export const WORTH = {
  wordOfTitle: 0.15,
  label: 0.3,
  /** The query names both its row and one of its columns. */
  cell: 0.35,
  /** It is the entry for a typed result of a die. */
  result: 0.6,
  order: 0.15,
  /** It has what is asked for or, when the query is no question, a figure. */
  asked: 0.35,
  figure: 0.1,
  opening: 0.25,
  /** Of a remark, an example or a picture's labels, only this share counts. */
  aside: 0.6,
  /** For standing just after or before the best statement. Up to `reach` away, one needs no word of the query. */
  next: 0.3,
  previous: 0.1,
  reach: 3,
};
