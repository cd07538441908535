import { type CitableRule, CitedRuleFinder, type CitedRules, citedHeadingKey } from "#core/match/cited-rule.ts";
import { sharedRuns, wordKeysOf } from "#core/match/quoted-words.ts";
import type { BesideReason, EntryDecision, EntryPlacement } from "#core/model/entry.ts";
import { byPrecedence, isBook } from "#core/model/errata.ts";
import type { GameDocument } from "#core/model/game.ts";
import { plainText } from "#core/model/passages.ts";
import type { Change, Rule, Wording } from "#core/model/rule.ts";
import type { Block } from "#core/model/tree.ts";
import { append, groupBy } from "#core/text/group.ts";
import { applyStep, hasWording } from "./apply-step.ts";
import { type ReadEntry, readEntry } from "./read-entry.ts";
import { isWording } from "./splice.ts";

export type JoinedDocument = Pick<GameDocument, "id" | "kind" | "date" | "language" | "wording"> & {
  /** By the ids of its entries. */
  decisions?: ReadonlyMap<string, EntryDecision>;
};

/** A rule in its own language, as its document has it. */
export type RuleToJoin = CitableRule & Pick<Rule, "changes">;

/** What the other documents do to a rule. */
export interface RuleJoining extends Pick<Rule, "beside" | "entry"> {
  /** The wording in force, where that is no longer the document's own. */
  body?: Block[];
  change?: Change;
}

/** A book is a later printing if it has at least so many of the errata's new wordings, and so large a share of them. */
const INCORPORATED = { count: 3, share: 0.5 };
/** The share of a remark's runs of words that shows it to be the rule's own text, printed to help find the place. */
const CONTEXT = 0.9;

/** A date that is only a year or a month is not later than a day in it. */
function isLater(date: string | undefined, other: string | undefined): boolean {
  return !!date && !!other && date.slice(0, other.length) > other.slice(0, date.length);
}

function isLaterPrinting(entries: ReadEntry[], found: (CitedRules | undefined)[], book: string): boolean {
  const answers = entries.flatMap(({ steps: [step] }, place) => {
    const rule = found[place]?.rules[0];
    return (step && rule?.document === book ? hasWording(rule.body, step.wording) : undefined) ?? [];
  });
  return answers.filter(Boolean).length >= Math.max(INCORPORATED.count, INCORPORATED.share * answers.length);
}

/** The blocks that no wording changed are left out, so that the diff of a long rule stays short. */
function changeOf(wordings: Wording[]): Change {
  const texts = wordings.map(({ text }) => text.map((block) => JSON.stringify(block)));
  const shortest = Math.min(...texts.map(({ length }) => length));
  const agree = (place: number): boolean => texts.every((text) => text.at(place) === texts[0]?.at(place));
  let [at, kept] = [0, 0];
  while (at < shortest && agree(at)) at += 1;
  while (at + kept < shortest && agree(-1 - kept)) kept += 1;
  return { wordings: wordings.map((each) => ({ ...each, text: each.text.slice(at, each.text.length - kept) })), at };
}

type Verdict =
  | { state: "present" }
  | { state: "applied"; body: Block[] }
  | { state: "beside"; reason: BesideReason; canApply?: true };

/** An entry is applied whole or not at all. `doubt` is what speaks against applying any entry to this rule. */
function verdictOn(
  read: ReadEntry,
  rule: CitableRule,
  cited: CitedRules,
  doubt?: BesideReason,
  action?: EntryDecision["action"],
): Verdict {
  const names = [rule.title, cited.part ?? rule.title].map(citedHeadingKey);
  const isConditional =
    read.leadNames.length > 0 && !read.leadNames.some((name) => names.includes(citedHeadingKey(name)));
  if (read.steps.length === 0) {
    const isThere =
      action !== "undo" && hasWording(rule.body, [{ type: "paragraph", children: [read.announced ?? ""] }]);
    return isThere ? { state: "present" } : { state: "beside", reason: "no-instruction" };
  }
  let { body } = rule;
  let reason = doubt ?? (isConditional ? "passage-unsure" : undefined);
  for (const step of read.steps) {
    // In a later printing, a passage that holds the new wording and more is that printing's own.
    if (doubt === "newer-book" && action !== "apply" && hasWording(body, step.wording)) continue;
    const outcome = applyStep({ ...rule, body, part: cited.part, isNamed: cited.isNamed && !read.countsOnPage }, step);
    if (outcome.kind === "failed") return { state: "beside", reason: outcome.reason };
    if (outcome.kind === "changed") [body, reason] = [outcome.body, reason ?? outcome.doubt];
  }
  if (body === rule.body) return action === "undo" ? { state: "beside", reason: "undone" } : { state: "present" };
  if (action === "undo") reason = "undone";
  return reason && action !== "apply" ? { state: "beside", reason, canApply: true } : { state: "applied", body };
}

/** The rules of a game as its errata and rulings leave them, one document after another. */
class Shelf {
  readonly joinings = new Map<string, RuleJoining>();
  readonly #documents: Map<string, JoinedDocument>;
  /** Copies of the rules that entries may concern, each with its wording in force so far. */
  readonly #rules: Map<string, CitableRule>;
  readonly #finder: CitedRuleFinder;
  readonly #wordings = new Map<string, Wording[]>();
  readonly #beside = new Map<string, string[]>();

  constructor(documents: JoinedDocument[], rules: RuleToJoin[]) {
    this.#documents = new Map(documents.map((document) => [document.id, document]));
    this.#rules = new Map(rules.map((rule) => [rule.id, { ...rule }]));
    const rulebooks = documents.filter(({ kind }) => kind === "rulebook").map(({ id }) => id);
    this.#finder = new CitedRuleFinder([...this.#rules.values()], rulebooks);
  }

  add(document: JoinedDocument, entries: RuleToJoin[]): void {
    const read = entries.map(readEntry);
    const found = this.#finder.findAll(read.map(({ citation }) => citation));
    const newer = [...this.#documents.values()]
      .filter(({ id, date }) => isLater(date, document.date) || isLaterPrinting(read, found, id))
      .map(({ id }) => id);
    const beside = new Map<string, string[]>();
    for (const [place, entry] of entries.entries()) {
      const decision = document.decisions?.get(entry.id);
      const { body, ...placement } = this.#place(
        entry,
        read[place] as ReadEntry,
        document,
        newer,
        found[place],
        decision,
      );
      this.joinings.set(entry.id, { entry: { ...placement, ...(decision && { decision }) }, body });
      if (body === undefined || body.length > 0) for (const id of placement.rules) append(beside, id, entry.id);
    }
    for (const [id, ids] of beside) this.#beside.set(id, [...ids, ...(this.#beside.get(id) ?? [])]);
    for (const entry of entries.filter(({ id }) => this.joinings.get(id)?.entry?.state === "unplaced")) {
      const copy = { ...entry };
      this.#rules.set(entry.id, copy);
      this.#finder.addSections(copy);
    }
  }

  /** Places one entry and applies it if it can. `body` is what is left of an entry that its rule has taken in. */
  #place(
    entry: RuleToJoin,
    read: ReadEntry,
    document: JoinedDocument,
    newerBooks: string[],
    found: CitedRules | undefined,
    { rule: chosenId, action }: EntryDecision = {},
  ): EntryPlacement & { body?: Block[] } {
    const chosen = this.#rules.get(chosenId ?? "");
    const part = chosen && found?.rules[0] === chosen ? found.part : undefined;
    const cited: CitedRules | undefined = chosen ? { rules: [chosen], by: "user", isNamed: true, part } : found;
    const [rule, second] = cited?.rules ?? [];
    if (!cited || !rule || chosenId === null) return { state: "unplaced", rules: [] };
    // The user's word to apply it was about a rule that is gone, and does not pass to the one that is found now.
    const wish = chosenId && !chosen && action !== "undo" ? undefined : action;

    const place = { rules: cited.rules.map(({ id }) => id), foundBy: cited.by };
    const book = this.#documents.get(rule.document);
    if (document.wording !== "official" || book?.wording !== "official" || book.language !== document.language)
      return { state: "beside", ...place, reason: "other-wording" };
    if (second)
      return { state: "beside", ...place, reason: read.steps.length > 0 ? "passage-unsure" : "no-instruction" };

    if (wish === "replace") {
      const wording = read.steps.length > 0 ? read.steps.flatMap((step) => step.wording) : entry.body.filter(isWording);
      this.#reword(rule, [...wording, ...rule.body.filter((block) => !isWording(block))], document, entry.id);
      return { state: "applied", ...place, canReplace: true, text: entry.body, body: [] };
    }
    const verdict = verdictOn(read, rule, cited, newerBooks.includes(rule.document) ? "newer-book" : undefined, wish);
    if (verdict.state === "beside") return { ...verdict, ...place, canReplace: true };
    const words = read.remarks.length > 0 ? wordKeysOf(plainText(rule.body)) : [];
    const isContext = (block: Block): boolean => {
      const own = wordKeysOf(plainText([block]));
      return block.type !== "picture" && (own.length === 0 || sharedRuns(own, words) >= CONTEXT);
    };
    if (verdict.state === "applied") this.#reword(rule, verdict.body, document, entry.id);
    const body = read.steps.length > 0 ? read.remarks.filter((block) => !isContext(block)) : [];
    return { state: verdict.state, ...place, canReplace: true, text: entry.body, body };
  }

  #reword(rule: CitableRule, body: Block[], { id: document, date }: JoinedDocument, entry: string): void {
    const own = this.#documents.get(rule.document)?.date;
    const wordings = this.#wordings.get(rule.id) ?? [
      { ...(own && { date: own }), document: rule.document, text: rule.body },
    ];
    const earlier = wordings.at(-1)?.document === document ? (wordings.pop()?.entries ?? []) : [];
    wordings.push({ ...(date && { date }), document, entries: [...earlier, entry], text: body });
    this.#wordings.set(rule.id, wordings);
    rule.body = body;
  }

  finish(): Map<string, RuleJoining> {
    const { joinings } = this;
    for (const [id, beside] of this.#beside) joinings.set(id, { ...joinings.get(id), beside });
    for (const [id, wordings] of this.#wordings)
      joinings.set(id, { ...joinings.get(id), body: wordings.at(-1)?.text, change: changeOf(wordings) });
    return joinings;
  }
}

/**
 * Joins a game's documents into one wording in force, and tells by rule id what that does to each rule. Rulings stand
 * over errata, later errata over earlier, and errata over the books. Without a book, the oldest errata serve as one.
 */
export function joinDocuments(documents: JoinedDocument[], rules: RuleToJoin[]): Map<string, RuleJoining> {
  const ordered = byPrecedence(documents);
  const amending = ordered.slice(Math.max(1, ordered.filter(isBook).length));
  if (amending.length === 0) return new Map();
  const byDocument = groupBy(rules, ({ document }) => document);
  const books = ordered.slice(0, -amending.length);
  const shelf = new Shelf(
    ordered,
    books.flatMap(({ id }) => byDocument.get(id) ?? []),
  );
  for (const document of amending) shelf.add(document, byDocument.get(document.id) ?? []);
  return shelf.finish();
}
