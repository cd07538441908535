import type { Level } from "#core/model/game.ts";
import { groupBy } from "#core/text/group.ts";
import { askedIn } from "./asks.ts";
import type { SnippetRoom } from "./choose-statements.ts";
import type { GameIndex } from "./game-index.ts";
import { Matcher } from "./matcher.ts";
import { readQuery } from "./query.ts";
import { type Ranked, type Request, rank, wantedLevel } from "./ranking.ts";
import type { Hit, Results, SearchOptions, Snippet } from "./results.ts";
import { Quoter } from "./snippet.ts";
import { isOutsideGame, lackedBy, unmetWords } from "./unmet-words.ts";

const DEFAULT_LIMIT = 12;
/** A section's entries are all shown, however few results were asked for; this bounds only an absurd book. */
const MOST_SECTION_ENTRIES = 100;
const LONGEST_QUERY = 2000;
/** A glossary term is offered when it is this much of the query. */
const NAMES_TERM = 0.6;
const MOST_TERMS = 2;
/** The first result has room for a whole answer. */
const ROOM = {
  first: { lines: 12, isFilled: true },
  other: { lines: 5, isFilled: false },
};

function requestOf(game: GameIndex, typed: string, level?: string): Request {
  const section = game.sections.find(typed);
  const text = section?.certain ? section.words : typed;
  const query = readQuery(text, game);
  return { text, query, matcher: new Matcher(query.words, askedIn(text), game.fullText), section, level };
}

const wordingOf = (snippet?: Snippet): string => JSON.stringify(snippet?.lines);

/** Each row's rules. Until a level is chosen or named, a rule's twins join the row of the best of them. */
function rowsOf(game: GameIndex, request: Request): Ranked[][] {
  const ranked = rank(game, request);
  if (wantedLevel(game, request)) return ranked.map((one) => [one]);
  const rows = groupBy(ranked, ({ place }) => {
    const { id, twins = [] } = game.rule(place);
    return [id, ...twins].sort()[0];
  });
  return [...rows.values()];
}

function hitOf(game: GameIndex, { query, matcher, section }: Request, row: Ranked[], isFirst: boolean): Hit {
  const quoter = new Quoter(game.reader, matcher);
  const [{ place, score }, ...others] = row as [Ranked, ...Ranked[]];
  const { id, title, sections, erratum, beside } = game.rule(place);
  const lacks = section?.certain ? undefined : lackedBy(place, query);
  const levelOf = (own: number): Level | undefined =>
    game.text.game.levels.find((level) => level.id === game.rule(own).level);
  const quoted = (own: number, room: SnippetRoom): Snippet | undefined =>
    lacks && isOutsideGame(game, query) ? undefined : quoter.snippet(game.outline(own), room);

  const room = isFirst ? ROOM.first : ROOM.other;
  const snippet = quoted(place, room);
  const twins = others.map((twin) => ({
    id: game.rule(twin.place).id,
    level: levelOf(twin.place),
    ...(wordingOf(quoted(twin.place, room)) !== wordingOf(snippet) && { snippet: quoted(twin.place, ROOM.other) }),
  }));
  const ids = [id, ...twins.map((twin) => twin.id)];
  const conflicts = game.text.conflicts.filter(({ rules }) => rules.some((rule) => ids.includes(rule)));
  return {
    id,
    title: quoter.quote([title]),
    sections,
    level: levelOf(place),
    erratum: erratum === game.usualErratum ? undefined : erratum,
    ...(beside && { hasEntries: true, entries: beside }),
    ...(conflicts.length > 0 && { conflicts }),
    ...(game.text.events && { siteEvents: game.text.events }),
    snippet,
    score,
    ...(twins.length > 0 && { twins }),
    ...(lacks && { lacks }),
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
  const rows = rowsOf(game, request).slice(0, shown);
  const hits = rows.map((row, place) => hitOf(game, request, row, place === 0));
  const places = rows.flat().map(({ place }) => place);
  const found = { hits, terms: termsNamed(game, request), ...unmetWords(game, request.query, places) };
  if (hits.length > 0) return { ...found, doubtful: !request.section && request.query.understood < 1 };

  const suggestion = game.titles.respell(request.text);
  const helps = rank(game, requestOf(game, suggestion)).length > 0;
  return { ...found, doubtful: true, ...(helps && { suggestion }) };
}
