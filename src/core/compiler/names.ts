import { distance } from "fastest-levenshtein";
import { fold } from "#core/text/fold.ts";
import { quoted } from "./problem-log.ts";

/** Each search reads every name, so a game with thousands of broken links gets near matches for the first ones only. */
const MAX_SEARCHES = 200;
const MAX_LISTED = 20;
const MAX_COMPARED_LENGTH = 200;

/** The names that may stand in some place. */
export interface Names {
  has(name: string): boolean;
  /** The name that was probably meant, if any is close. */
  nearest(name: string): string | undefined;
  /** A fix for an unknown name: the near match, else the whole choice when it is short, else `otherwise`. */
  fixFor(name: string, otherwise?: string): string | undefined;
}

export function knownNames(names: Iterable<string>): Names {
  const known = new Set(names);
  const found = new Map<string, string | undefined>();
  const nearest = (name: string): string | undefined => {
    if (!found.has(name) && found.size < MAX_SEARCHES) found.set(name, nearestName(name, known));
    return found.get(name);
  };
  return {
    has: (name) => known.has(name),
    nearest,
    fixFor(name, otherwise) {
      const match = nearest(name);
      if (match !== undefined) return `Did you mean ${quoted(match)}?`;
      return known.size > 0 && known.size <= MAX_LISTED ? `Use one of: ${[...known].join(", ")}.` : otherwise;
    },
  };
}

/** A slip of up to a third of the letters or, failing that, a name that was cut short or run on. */
function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = fold(name.slice(0, MAX_COMPARED_LENGTH));
  const allowed = Math.max(1, Math.ceil(wanted.length / 3));
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const lower = candidate.toLowerCase();
    const edits = distance(wanted, lower);
    const overlaps = Math.min(wanted.length, lower.length) >= 4 && (lower.includes(wanted) || wanted.includes(lower));
    if ((edits <= allowed || overlaps) && (!best || edits < best.edits)) best = { candidate, edits };
  }
  return best?.candidate;
}
