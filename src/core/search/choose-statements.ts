import { inlineText } from "#core/model/passages.ts";
import { type Matcher, strongest } from "./matcher.ts";
import type { Outline, ReadPassage, ReadStatement } from "./outline.ts";
import { TRUST, WORTH } from "./weights.ts";

/** About so many characters fill a line on a phone. */
const LINE = 38;

export interface ChosenStatement {
  read: ReadPassage;
  statement: ReadStatement;
}

interface Candidate extends ChosenStatement {
  worth: number;
  /** It has a word of the query, stands in a column or under a heading that has, or is of the kind asked for. */
  isTouched: boolean;
}

export interface SnippetRoom {
  lines: number;
  /** Whether what is left after the answer goes to other parts of the rule. */
  isFilled: boolean;
}

/** Whether a row or a heading opens with a die's results, such as "3-5", among which is a typed number. */
function coversTypedNumber(read: ReadPassage | undefined, typed: number[]): boolean {
  if (typed.length === 0) return false;
  const [, from, to = from] =
    /^(\d+)(?: ?[-–] ?(\d+))?(?![.,]?\d)/.exec(inlineText(read?.passage.cells[0] ?? [])) ?? [];
  return from !== undefined && typed.some((number) => number >= +from && number <= Number(to));
}

/** Words that the title already shows say little about which statement is meant. Rules put their answer first. */
function candidatesOf({ titles, passages }: Outline, matcher: Matcher): Candidate[] {
  const inTitle = strongest([[], ...titles].map((terms) => matcher.match(terms).trusts));
  const news = (trusts: number[]): number =>
    trusts.some(Boolean)
      ? matcher.coverage(
          trusts.map((trust, place) => ((inTitle[place] ?? 0) >= TRUST.general ? WORTH.wordOfTitle * trust : trust)),
        )
      : 0;
  const numbers = matcher.words.filter(({ key }) => /^\d+$/.test(key)).map(({ key }) => Number(key));
  // A heading or a table's head is no answer: what follows it is.
  const quotable = passages.filter(
    ({ passage }) => !["heading", "head"].includes(passage.kind) && passage.cells.length,
  );
  const candidates: Candidate[] = [];
  quotable.forEach((read, place) => {
    const label = matcher.match(read.label);
    const around = matcher.around(read);
    const namesColumn = matcher.touches(read.head?.terms);
    const rolled = coversTypedNumber(read.head ? read : read.heading, numbers) ? WORTH.result : 0;
    const named = rolled + label.precision * (WORTH.label * news(label.trusts) + (namesColumn ? WORTH.cell : 0));
    read.statements.forEach((statement, sentence) => {
      const own = matcher.match(statement.terms);
      const trusts = strongest([own.trusts, around]);
      const worth =
        news(trusts) * (1 + WORTH.order * own.order) +
        (sentence === 0 ? named : 0) +
        (matcher.isAnsweredBy(statement) ? (matcher.asks ? WORTH.asked : WORTH.figure) : 0) +
        WORTH.opening / (place + sentence + 1);
      const isTouched = trusts.some((trust) => trust > 0) || (matcher.asks !== 0 && matcher.isAnsweredBy(statement));
      candidates.push({ read, statement, isTouched, worth: read.isAside ? WORTH.aside * worth : worth });
    });
  });
  return candidates;
}

/**
 * The statements to quote from a rule, in its own order, and the one among them that answers best. An item or a row never
 * comes without the sentence that leads into it, which may turn its meaning round.
 */
export function chooseStatements(
  outline: Outline,
  matcher: Matcher,
  room: SnippetRoom,
): { best?: ChosenStatement; chosen: ChosenStatement[] } {
  const candidates = candidatesOf(outline, matcher);
  const [first] = candidates;
  if (!first) return { chosen: [] };
  const best = candidates.reduce((most, candidate) => (candidate.worth > most.worth ? candidate : most), first);
  const byStatement = new Map(candidates.map((candidate) => [candidate.statement, candidate]));
  const leadOf = ({ read }: Candidate): Candidate | undefined =>
    read.lead && byStatement.get(read.lead.statements.at(-1) as ReadStatement);
  const withLeads = (one?: Candidate): Candidate[] => (one ? [one, ...withLeads(leadOf(one))] : []);

  const taken = new Set<Candidate>();
  let left = room.lines;
  const take = (candidate: Candidate, isForced = false): boolean => {
    const fresh = withLeads(candidate).filter((one) => !taken.has(one));
    const lines = fresh.reduce((sum, { statement }) => sum + (statement.end - statement.start) / LINE + 0.4, 0);
    if (lines > left && !isForced) return false;
    left -= lines;
    for (const one of fresh) taken.add(one);
    return true;
  };
  // An introduction says nothing without its first item.
  const takeItems = (lead: Candidate): unknown =>
    candidates.filter((one) => leadOf(one) === lead).every((item, place) => take(item, place === 0));
  // Beside the row that the query names, the others' figures would only mislead.
  const isRowNamed = best.read.head && matcher.touches(best.read.label);
  const isOtherRow = ({ read }: Candidate): boolean =>
    Boolean(isRowNamed) && read.head === best.read.head && !matcher.touches(read.terms);

  take(best, true);
  takeItems(best);
  const place = candidates.indexOf(best);
  const following = candidates.slice(place + 1).filter(({ read }) => read === best.read);
  if (!room.isFilled) following.every((next) => take(next));
  else {
    const nearness = (other: number): number => (other > place ? WORTH.next : WORTH.previous) / Math.abs(other - place);
    const others = candidates
      .map((candidate, other) => ({ candidate, worth: candidate.worth + nearness(other), other }))
      .filter(
        ({ candidate, other }) => other !== place && (candidate.isTouched || Math.abs(other - place) <= WORTH.reach),
      )
      .filter(({ candidate }) => (!candidate.read.isAside || candidate.read === best.read) && !isOtherRow(candidate))
      .sort((one, other) => other.worth - one.worth);
    for (const { candidate } of others) if (take(candidate)) takeItems(candidate);
  }
  return { best, chosen: candidates.filter((candidate) => taken.has(candidate)) };
}
