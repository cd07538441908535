import type { EntryPlacement } from "./entry.ts";
import type { GameDocument } from "./game.ts";
import type { Rule } from "./rule.ts";
import type { Block } from "./tree.ts";

export type ErrataEntry = Rule & { entry: EntryPlacement };

/** Every entry in reading order. A game of one document has none. */
export function errataEntries(rules: Rule[]): ErrataEntry[] {
  return rules.filter((rule): rule is ErrataEntry => rule.entry !== undefined);
}

/** Whether all that an entry says is in its rule's text, so that search finds that rule in its place. */
export function isAbsorbed({ entry, body }: Pick<Rule, "entry" | "body">): boolean {
  return entry?.text !== undefined && body.length === 0;
}

const RANKS = { rulebook: 0, supplement: 0, errata: 1, rulings: 2 };

export function isBook({ kind }: Pick<GameDocument, "kind">): boolean {
  return RANKS[kind] === 0;
}

/** Each document stands over those before it: books, then errata, then rulings, each kind from the oldest. */
export function byPrecedence<Document extends Pick<GameDocument, "kind" | "date">>(documents: Document[]): Document[] {
  return documents.toSorted(({ kind, date = "" }, { kind: otherKind, date: otherDate = "" }) => {
    return RANKS[kind] - RANKS[otherKind] || Number(date > otherDate) - Number(date < otherDate);
  });
}

/** A rule's text as it stood with `document` and those before it, and none after. */
export function bodyAt({ body, changes }: Rule, documents: GameDocument[], document: string): Block[] {
  const change = changes?.find(({ at }) => at !== undefined);
  if (change?.at === undefined) return body;
  const order = byPrecedence(documents).map(({ id }) => id);
  const [original, ...later] = change.wordings;
  const wording = later.findLast((each) => order.indexOf(each.document ?? "") <= order.indexOf(document)) ?? original;
  return body.toSpliced(change.at, later.at(-1)?.text.length ?? 0, ...(wording?.text ?? []));
}
