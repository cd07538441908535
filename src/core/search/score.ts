import { type Matcher, type QueryMatch, strongest } from "./matcher.ts";
import type { Outline, Terms } from "./outline.ts";
import type { QueryWord } from "./query.ts";
import { FIT, SIGNS, WORTH } from "./weights.ts";

const largest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

/** The first pass, over every rule: how much of the query it has, and how often. Weak words alone score nothing. */
export function roughScores(words: QueryWord[], ruleCount: number): Float32Array {
  const scores = new Float32Array(ruleCount);
  for (const { share, weak, trusts, strengths } of words.toSorted((first, second) => +first.weak - +second.weak)) {
    for (let rule = 0; rule < ruleCount; rule++) {
      const score = scores[rule] ?? 0;
      if (weak && score === 0) continue;
      scores[rule] = score + share * (SIGNS.coverage * (trusts[rule] ?? 0) + SIGNS.mentions * (strengths[rule] ?? 0));
    }
  }
  return scores;
}

/** The second pass, over the best few: where the words stand, and how close together. */
export function fineScore(outline: Outline, matcher: Matcher): number {
  const matchesIn = (texts: (Terms | undefined)[]): QueryMatch[] =>
    texts.filter((terms) => matcher.touches(terms)).map((terms) => matcher.match(terms));
  const titles = matchesIn(outline.titles);
  const aliases = matchesIn(outline.aliases);
  const questions = matchesIn(outline.questions);
  const touched = outline.passages.filter(({ terms }) => matcher.touches(terms));
  const labels = matchesIn(touched.map(({ label }) => label));
  const passages = touched.map((read) => ({ read, own: matcher.match(read.terms), around: matcher.around(read) }));
  const names = [...titles, ...aliases, ...questions];

  const together = (matches: QueryMatch[]): number =>
    matches.length > 0 ? matcher.coverage(strongest(matches.map((match) => match.trusts))) : 0;
  // A name fits when it has the whole query and little else.
  const bestFit = (matches: QueryMatch[]): number =>
    largest(
      matches.map(({ trusts, precision }) => matcher.coverage(trusts) * (1 - FIT.unmatchedName * (1 - precision))),
    );
  const sameness = ({ trusts, precision }: QueryMatch): number => (matcher.coverage(trusts) * precision) ** 2;
  const inTitle = strongest([matcher.match().trusts, ...titles.map(({ trusts }) => trusts)]);
  const inPassage = passages.map(
    ({ read, own, around }) => matcher.coverage(strongest([own.trusts, around])) * (read.isAside ? WORTH.aside : 1),
  );
  const inStatement = (outline.questions.length > 0 ? [] : passages).flatMap(({ read, own, around }) =>
    read.statements.map((statement) => {
      if (read.isAside || !matcher.touches(statement.terms)) return 0;
      const { trusts } = read.statements.length > 1 ? matcher.match(statement.terms) : own;
      const fit = !matcher.asks || matcher.isAnsweredBy(statement) ? 1 : FIT.unasked;
      return fit * matcher.coverage(strongest([trusts, around, inTitle])) ** 2;
    }),
  );

  return (
    SIGNS.title * together(titles) +
    SIGNS.names * together(names) +
    SIGNS.titleFit * bestFit(titles) +
    SIGNS.nameFit *
      Math.max(
        bestFit(titles),
        FIT.alias * bestFit(aliases),
        FIT.question * bestFit(questions),
        FIT.label * bestFit(labels),
      ) +
    SIGNS.sameName * largest([...names, ...labels].map(sameness)) +
    SIGNS.passage * largest(inPassage) +
    SIGNS.statement * largest(inStatement) +
    SIGNS.order * largest([...names, ...passages.map(({ own }) => own)].map((match) => match.order))
  );
}
