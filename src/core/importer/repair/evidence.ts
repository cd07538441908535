import { fold } from "#core/text/fold.ts";
import { groupBy } from "#core/text/group.ts";
import { isIgnored, isWeak } from "#core/text/stop-words.ts";
import { likeliest, type Support } from "./choose.ts";
import type { Verdict } from "./suspects.ts";

const MOST_SUPPORT = 3.5;
const COMMON_WORD_SUPPORT = 2;

/** An undamaged word votes for its lemmas, and a damaged one shares its vote among its likeliest readings. */
function votesOf(verdict?: Verdict): Map<string, number> {
  if (verdict?.kind === "sound") return new Map(verdict.lemmas.map((lemma) => [lemma, 1]));
  const readings = verdict?.kind === "suspect" ? likeliest(verdict.readings) : [];
  const votes = new Map<string, number>();
  for (const lemma of readings.flatMap(({ lemmas }) => lemmas))
    votes.set(lemma, (votes.get(lemma) ?? 0) + 1 / readings.length);
  return votes;
}

/** What the rest of the document says for the readings of a printed word. No spelling is a witness for itself. */
export function evidenceIn(words: { text: string; verdict: Verdict }[]): (printed: string) => Support {
  const votesBySpelling = new Map<string, Map<string, number>>();
  const totals = new Map<string, number>();
  const voters = words.filter(({ verdict }) => verdict.kind !== "exempt");
  for (const [spelling, uses] of groupBy(voters, ({ text }) => text.toLowerCase())) {
    const votes = new Map(Array.from(votesOf(uses[0]?.verdict), ([lemma, vote]) => [lemma, vote * uses.length]));
    votesBySpelling.set(spelling, votes);
    for (const [lemma, vote] of votes) totals.set(lemma, (totals.get(lemma) ?? 0) + vote);
  }

  return (printed) => {
    const own = votesBySpelling.get(printed.toLowerCase());
    return ({ word, lemmas }) => {
      const elsewhere = Math.max(0, ...lemmas.map((lemma) => (totals.get(lemma) ?? 0) - (own?.get(lemma) ?? 0)));
      const key = fold(word);
      const common = isIgnored(key) || isWeak(key) ? COMMON_WORD_SUPPORT : 0;
      return Math.min(MOST_SUPPORT, common + Math.log(1 + 4 * elsewhere));
    };
  };
}
