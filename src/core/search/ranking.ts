import { keyOf, wordsOf } from "#core/text/words.ts";
import { opensExample } from "./asides.ts";
import type { GameIndex } from "./game-index.ts";
import type { Matcher } from "./matcher.ts";
import type { Query } from "./query.ts";
import { fineScore, roughScores } from "./score.ts";
import type { SectionQuery } from "./section-query.ts";
import { SIGNS } from "./weights.ts";

/** So many rules reach the second pass. */
const SHORTLIST = 30;
/** A rule that scores below this share of the best is noise. */
const WEAKEST_SHOWN = 0.3;
/** With more of its words unknown, a query is about something else. */
const LEAST_UNDERSTOOD = 0.3;
const OTHER_LEVEL = 0.6;
/** What is left of the score of an example of play or of flavour text, unless the query asks for one. */
const EXAMPLE = 0.75;
/** So many citations earn half of what citations can. */
const HALF_CITED = 3;
/** Above any score that words can earn. */
const SECTION_SCORE = 100;

export interface Ranked {
  /** The rule's place in the pack. */
  place: number;
  score: number;
}

export interface Request {
  text: string;
  query: Query;
  matcher: Matcher;
  section?: SectionQuery;
  level?: string;
}

/** Equal scores keep their order. */
const bestFirst = (ranked: Ranked[]): Ranked[] => ranked.sort((first, second) => second.score - first.score);

/** A level that the query names outweighs the one that the player has chosen. */
export function wantedLevel({ text, lexicon }: GameIndex, { query, level }: Request): string | undefined {
  const isTyped = (word: string): boolean =>
    lexicon.withForm(keyOf(word)).some((term) => query.words.some(({ readings }) => readings.get(term) === 1));
  const named = text.game.levels.filter(({ title }) => wordsOf(title).every((word) => isTyped(word.text)));
  if (named.length > 0) return named.length === 1 ? named[0]?.id : undefined;
  return level;
}

/** The best rules of the first pass, and after them the `named` ones that score at all. */
function shortlistOf(rough: Float32Array, levelFactor: (place: number) => number, named: number[]): Ranked[] {
  const scored = (place: number): Ranked => ({ place, score: (rough[place] ?? 0) * levelFactor(place) });
  let best: Ranked[] = [];
  let least = 0;
  // A level only ever lowers a score, so most of a large game's rules are passed over without a look at theirs.
  for (let place = 0; place < rough.length; place++) {
    if ((rough[place] ?? 0) <= least || best.push(scored(place)) < 2 * SHORTLIST) continue;
    best = bestFirst(best).slice(0, SHORTLIST);
    least = best.at(-1)?.score ?? 0;
  }
  best = bestFirst(best).slice(0, SHORTLIST);
  const others = [...new Set(named)].filter((place) => rough[place] && !best.some((one) => one.place === place));
  return [...best, ...bestFirst(others.map(scored))];
}

function byWords(
  game: GameIndex,
  { text, query, matcher, section }: Request,
  levelFactor: (place: number) => number,
): Ranked[] {
  const rough = roughScores(query.understood >= LEAST_UNDERSTOOD ? query.words : [], game.fullText.ruleCount);
  if (query.understood < 1) {
    for (const [place, likeness] of game.titles.like(text))
      rough[place] = (rough[place] ?? 0) + SIGNS.fuzzyTitle * likeness;
  }
  const defining = new Map<string | undefined, number>();
  for (const [group, share] of query.groups) {
    const rule = game.entryOf(group)?.rule;
    defining.set(rule, Math.max(defining.get(rule) ?? 0, share));
  }

  const shortlist = shortlistOf(rough, levelFactor, section?.exact ?? []);
  const wantsExample = wordsOf(text).some((word) => /^(?:przyklad|example)/.test(keyOf(word.text)));
  const examples = new Set(game.text.game.chapters.filter(({ title }) => opensExample(title)).map(({ id }) => id));
  const ranked = shortlist.map(({ place, score }) => {
    const { id, title, chapter, twins = [], citedBy = [] } = game.rule(place);
    const { passages } = game.outline(place);
    const isAside = passages.length > 0 && passages.every((read) => read.isAside && read.notice !== "gap");
    const kind = !wantsExample && (isAside || examples.has(chapter) || opensExample(title)) ? EXAMPLE : 1;
    const definition = SIGNS.definition * Math.max(...[id, ...twins].map((rule) => defining.get(rule) ?? 0));
    const citations = (SIGNS.citations * citedBy.length) / (citedBy.length + HALF_CITED);
    return {
      place,
      score: kind * (score + (fineScore(game.outline(place), matcher) + definition + citations) * levelFactor(place)),
    };
  });
  return bestFirst(ranked).filter(({ score }) => score >= WEAKEST_SHOWN * (ranked[0]?.score ?? 0));
}

/** The rules that answer a request, best first: those of the section that it names, then those that have its words. */
export function rank(game: GameIndex, request: Request): Ranked[] {
  const wanted = wantedLevel(game, request);
  const levelFactor = (place: number): number => {
    const { level } = game.rule(place);
    return wanted && level && level !== wanted ? OTHER_LEVEL : 1;
  };
  const worded = byWords(game, request, levelFactor);
  const { section } = request;
  if (!section) return worded;

  const wordScores = new Map(worded.map(({ place, score }) => [place, score]));
  const entries = (places: number[], score: number): Ranked[] =>
    bestFirst(places.map((place) => ({ place, score: score * levelFactor(place) + (wordScores.get(place) ?? 0) })));
  const exact = section.exact.filter((place) => section.certain || wordScores.has(place));
  const seen = new Set<number>();
  return [...entries(exact, SECTION_SCORE), ...entries(section.following, SECTION_SCORE / 2), ...worded].filter(
    ({ place }) => !seen.has(place) && seen.add(place),
  );
}
