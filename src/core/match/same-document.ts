import { slugOf } from "#core/text/fold.ts";

/** A document as far as telling its editions needs it. */
export interface DocumentWords {
  title: string;
  rules: { title: string; text: string }[];
}

/** The least share of each edition's runs of three words that the other has. Errata quote far less of their book. */
const SHARED_PHRASES = 0.3;
/** The same for documents of one title. A new edition of errata may be many times as long, so only the old one's count. */
const SHARED_BY_NAMESAKES = 0.15;
const SHARED_TITLES = 0.5;

function phrasesOf({ rules }: DocumentWords): Set<string> {
  const words = rules.flatMap(({ text }) => slugOf(text).split("-")).filter(Boolean);
  return new Set(words.slice(2).map((word, index) => `${words[index]} ${words[index + 1]} ${word}`));
}

function shareIn(own: Set<string>, other: Set<string>): number {
  return own.size === 0 ? 0 : [...own].filter((each) => other.has(each)).length / own.size;
}

/**
 * How much two editions of one document share, above 0 and up to 1. It is 0 for a second document about the same game,
 * such as the errata to a book.
 */
export function editionLikeness(earlier: DocumentWords, later: DocumentWords): number {
  const [old, fresh] = [phrasesOf(earlier), phrasesOf(later)];
  const [kept, known] = [shareIn(old, fresh), shareIn(fresh, old)];
  const name = ({ title }: DocumentWords): string => slugOf(title.replace(/\d/g, ""));
  const titles = ({ rules }: DocumentWords): Set<string> => new Set(rules.map(({ title }) => slugOf(title)));
  const keptTitles = shareIn(titles(earlier), titles(later));
  const isEdition =
    (kept >= SHARED_PHRASES && known >= SHARED_PHRASES) ||
    (name(earlier) === name(later) && (kept >= SHARED_BY_NAMESAKES || keptTitles >= SHARED_TITLES));
  return isEdition ? (kept + known + keptTitles) / 3 : 0;
}
