import type { GameIndex } from "./game-index.ts";
import { Matcher } from "./matcher.ts";
import { readQuery } from "./query.ts";
import { type Ranked, type Request, rank } from "./ranking.ts";
import type { Hit, Results, SearchOptions } from "./results.ts";
import { Quoter } from "./snippet.ts";

const DEFAULT_LIMIT = 12;
/** A section's entries are all shown, however few results were asked for; this bounds only an absurd book. */
const MOST_SECTION_ENTRIES = 100;
const LONGEST_QUERY = 2000;
/** A glossary term is offered when it is this much of the query. */
const NAMES_TERM = 0.6;
const MOST_TERMS = 2;

function requestOf(game: GameIndex, typed: string, level?: string): Request {
  const section = game.sections.find(typed);
  const text = section?.certain ? section.words : typed;
  const query = readQuery(text, game);
  return { text, query, matcher: new Matcher(query.words, game.fullText), section, level };
}

function hitOf(game: GameIndex, quoter: Quoter, { place, score }: Ranked): Hit {
  const { id, title, sections, level, erratum, beside } = game.rule(place);
  return {
    id,
    title: quoter.quote([title]),
    sections,
    level: game.text.game.levels.find((candidate) => candidate.id === level),
    erratum,
    ...(beside && { hasEntries: true }),
    snippet: quoter.snippet(game.outline(place)),
    score,
  };
}

function termsNamed(game: GameIndex, { query }: Request): Results["terms"] {
  return [...query.groups]
    .filter(([, share]) => share >= NAMES_TERM)
    .sort((first, second) => second[1] - first[1])
    .flatMap(([group]) => game.text.glossary.find((term) => term.id === game.entryOf(group)?.id) ?? [])
    .slice(0, MOST_TERMS);
}

/** Searches one game in one language. docs/search.md describes the method. */
export function search(game: GameIndex, typed: string, { level, limit = DEFAULT_LIMIT }: SearchOptions = {}): Results {
  const request = requestOf(game, typed.slice(0, LONGEST_QUERY), level);
  const { exact = [], following = [] } = request.section ?? {};
  const shown = Math.max(limit, Math.min(new Set([...exact, ...following]).size, MOST_SECTION_ENTRIES));
  const quoter = new Quoter(game.reader, request.matcher);
  const hits = rank(game, request)
    .slice(0, shown)
    .map((ranked) => hitOf(game, quoter, ranked));
  const terms = termsNamed(game, request);
  if (hits.length > 0) return { hits, terms, doubtful: !request.section && request.query.understood < 1 };

  const suggestion = game.titles.respell(request.text);
  const helps = rank(game, requestOf(game, suggestion)).length > 0;
  return { hits, terms, doubtful: true, ...(helps && { suggestion }) };
}
