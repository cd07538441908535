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

/** Whether a document is the earlier one again, or another edition of it, and not a second document about the same game. */
export function isEditionOf(earlier: DocumentWords, later: DocumentWords): boolean {
  const [old, fresh] = [phrasesOf(earlier), phrasesOf(later)];
  const kept = shareIn(old, fresh);
  if (kept >= SHARED_PHRASES && shareIn(fresh, old) >= SHARED_PHRASES) return true;
  const name = ({ title }: DocumentWords): string => slugOf(title.replace(/\d/g, ""));
  const titles = ({ rules }: DocumentWords): Set<string> => new Set(rules.map(({ title }) => slugOf(title)));
  return (
    name(earlier) === name(later) &&
    (kept >= SHARED_BY_NAMESAKES || shareIn(titles(earlier), titles(later)) >= SHARED_TITLES)
  );
}
