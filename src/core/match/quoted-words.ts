/** Words and numbers, and the signs that change what a number means: `+1`, `-1`, `4+` and `4"` are all different. */
const TOKEN = /\p{L}[\p{L}\p{M}]*|\d+(?:[.,]\d+)*|[+%½¼¾<>≤≥=×]|[-−–](?=\d)|(?<=\d)(?:["”″]|'')/gu;
const ELLIPSIS = /[([]?(?:…|\.\s?\.\s?\.)[)\]]?/;
const RUN_LENGTH = 3;

export interface QuotedWord {
  key: string;
  start: number;
  end: number;
}

function keyOfToken(token: string): string {
  if (/^["”″']/.test(token)) return '"';
  return token === "−" || token === "–" ? "-" : token.toLowerCase();
}

/** A text as a quotation of it is compared: without its letter case, punctuation and spacing. */
export function wordKeysOf(text: string): string[] {
  return text.match(TOKEN)?.map(keyOfToken) ?? [];
}

export function quotedWordsOf(text: string): QuotedWord[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: token, index }) => ({
    key: keyOfToken(token),
    start: index,
    end: index + token.length,
  }));
}

export function hasEllipsis(text: string): boolean {
  return ELLIPSIS.test(text);
}

/** Where `part` begins in `words`, each time. */
export function placesOfWords(words: string[], part: string[]): number[] {
  const places: number[] = [];
  const [first] = part;
  if (first === undefined) return places;
  for (let place = words.indexOf(first); place >= 0; place = words.indexOf(first, place + 1)) {
    if (part.every((word, offset) => words[place + offset] === word)) places.push(place);
  }
  return places;
}

/** The words of a quotation between its ellipses. */
export function quotedParts(quotation: string): string[][] {
  return quotation
    .split(ELLIPSIS)
    .map(wordKeysOf)
    .filter(({ length }) => length > 0);
}

/** Each run of `words` that a quotation may stand for. An ellipsis in it stands for any words. */
export function findQuotation(words: string[], quotation: string): { start: number; end: number }[] {
  const [first = [], ...rest] = quotedParts(quotation);
  const later = rest.map((part) => ({ places: placesOfWords(words, part), length: part.length }));
  return placesOfWords(words, first).flatMap((start) => {
    let ends = [start + first.length];
    for (const { places, length } of later) {
      const [earliest = Infinity] = ends;
      ends = places.filter((place) => place >= earliest).map((place) => place + length);
    }
    return ends.map((end) => ({ start, end }));
  });
}

export function quotedRunsOf(words: string[]): string[] {
  return words.slice(RUN_LENGTH - 1).map((word, place) => `${words[place]} ${words[place + 1]} ${word}`);
}

/** The share of `part`'s runs of three words that `words` has too. */
export function sharedRuns(part: string[], words: string[]): number {
  const known = new Set(quotedRunsOf(words));
  const runs = quotedRunsOf(part);
  return runs.filter((run) => known.has(run)).length / (runs.length || 1);
}
