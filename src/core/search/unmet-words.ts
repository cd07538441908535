import { inlineText } from "#core/model/passages.ts";
import type { GameIndex } from "./game-index.ts";
import type { Query, QueryWord } from "./query.ts";
import type { Results } from "./results.ts";
import type { TermId } from "./search-index.ts";

/** A rule that lacks this share of a query is about something else, and a game that lacks this much has no answer. */
const LACKS_SUBJECT = { rule: 0.45, game: 0.55 };
const LEAST_TRUST = 0.3;

const sumOf = (words: QueryWord[]): number => words.reduce((sum, { importance }) => sum + importance, 0);

/** The typed words that a rule lacks, when they are so much of the query that the rule is unlikely to answer it. */
export function lackedBy(place: number, { telling }: Query): string[] | undefined {
  const lacked = telling.filter(({ trusts }) => (trusts[place] ?? 0) < LEAST_TRUST);
  return sumOf(lacked) > LACKS_SUBJECT.rule * sumOf(telling) ? lacked.map(({ typed }) => typed) : undefined;
}

/**
 * Whether the words that no rule has outweigh the rest of the query. In a game that has its rulebook, such words are
 * more likely the player's own for something that is there.
 */
export function isOutsideGame({ text }: GameIndex, { telling }: Query): boolean {
  if (text.game.documents.some(({ kind }) => kind === "rulebook")) return false;
  return sumOf(telling.filter(({ share }) => share === 0)) > LACKS_SUBJECT.game * sumOf(telling);
}

/** The words of a rule that are one of these terms, as the rule spells them. */
function spellingOf(sought: TermId[], game: GameIndex, place: number): string | undefined {
  const isRead = (terms: TermId[]): boolean => terms.some((term) => sought.includes(term));
  const passage = game.outline(place).passages.find(({ terms }) => terms.some(isRead))?.passage;
  for (const text of [game.rule(place).title, ...(passage?.cells.map(inlineText) ?? [])]) {
    const { words, terms } = game.reader.readQuoted(text);
    const first = terms.findIndex(isRead);
    if (first < 0) continue;
    const after = terms.findIndex((own, other) => other > first && !isRead(own));
    return text.slice(words[first]?.start, words.at(after < 0 ? -1 : after - 1)?.end).toLowerCase();
  }
  return undefined;
}

/** Names the typed words that the game lacks, and those that were read as others in the rules at these places. */
export function unmetWords(game: GameIndex, { telling }: Query, places: number[]): Pick<Results, "missing" | "readAs"> {
  const missing = new Set(telling.filter(({ share }) => share === 0).map(({ typed }) => typed));
  const readAs = new Map<string, string>();
  for (const word of telling.filter(({ isGuessed, share }) => isGuessed && share > 0)) {
    const used = [...word.readings].filter(([term]) => game.fullText.frequencyOf(term) > 0);
    const best = Math.max(...used.map(([, trust]) => trust));
    const likeliest = used.filter(([, trust]) => trust === best).map(([term]) => term);
    let read: string | undefined;
    for (const place of places) read ??= spellingOf(likeliest, game, place);
    // The stand-in may be only in an alias or in the other language, which no result shows.
    read ??= likeliest.flatMap((term) => game.lexicon.formsOf(term))[0];
    if (read) readAs.set(word.typed, read);
  }
  return { missing: [...missing], readAs: [...readAs].map(([typed, read]) => ({ typed, read })) };
}
