import { citedHeadingKey, partNameOf } from "#core/match/cited-rule.ts";
import { hasEllipsis, placesOfWords, quotedWordsOf, sharedRuns, wordKeysOf } from "#core/match/quoted-words.ts";
import type { BesideReason } from "#core/model/entry.ts";
import type { Block } from "#core/model/tree.ts";
import { cellsOfPart, findPassage, spanText } from "./find-passage.ts";
import type { EntryStep } from "./read-entry.ts";
import { cellsOf, insertBlocks, replaceSpan, type TextCell, type TextSpan } from "./splice.ts";

export type StepOutcome =
  | { kind: "present" }
  | { kind: "failed"; reason: BesideReason }
  /** With a doubt, it is carried out only on the user's word. */
  | { kind: "changed"; body: Block[]; doubt?: BesideReason };

export interface StepTarget {
  title: string;
  body: Block[];
  /** The subheading or bold name that the entry cites. */
  part?: string;
  /** The entry's "second paragraph" and "this rule" are surely this rule's. */
  isNamed: boolean;
}

/** Fewer words than this may stand in a rule by chance. */
const TELLING_LENGTH = 5;
/** The share of a wording's runs of words that makes a passage nearly that wording. */
const NEARLY = 0.6;
const MOST_UNMARKED = 8;

const wordsIn = (cells: TextCell[]): string[] => cells.flatMap(({ text }) => wordKeysOf(text));

/** Whether a text has a step's new wording. Undefined where the wording is too short to tell. */
export function hasWording(body: Block[], wording: Block[]): boolean | undefined {
  const words = wordsIn(cellsOf(wording));
  return words.length < TELLING_LENGTH ? undefined : placesOfWords(wordsIn(cellsOf(body)), words).length > 0;
}

function added(body: Block[], { from, to }: TextSpan, { side, asParagraph, wording }: EntryStep): Block[] | undefined {
  const point = side === "after" ? to : from;
  const [first, second] = wording;
  const isAtEdge = point.offset === (side === "after" ? point.cell.text.length : 0);
  if (asParagraph || second || first?.type !== "paragraph")
    return isAtEdge ? insertBlocks(body, point.cell, side, wording) : undefined;
  const isPunctuated = /^[,;.]/.test(cellsOf(wording)[0]?.text ?? "");
  const children = side === "before" ? [...first.children, " "] : [isPunctuated ? "" : " ", ...first.children];
  return replaceSpan(body, { from: point, to: point }, [{ ...first, children }]);
}

/** A new definition that does not repeat its name keeps the old one. */
function afterName(span: TextSpan, { passage, wording }: EntryStep, part: string | undefined): TextSpan {
  const { cell, offset } = span.from;
  const name = partNameOf({ kind: cell.kind, cells: [cell.inlines] });
  const [opening] = cellsOf(wording);
  if (!name || !opening || offset > 0 || !(passage.label ?? part) || passage.quotation !== undefined) return span;
  const isRenamed = partNameOf({ kind: opening.kind, cells: [opening.inlines] }) !== undefined;
  if (isRenamed || citedHeadingKey(opening.text).startsWith(citedHeadingKey(name))) return span;
  const length = name.length + (/^[\s:.]*/.exec(cell.text.slice(name.length))?.[0].length ?? 0);
  return { ...span, from: { cell, offset: length } };
}

/**
 * Errata that strike "1 inch" and print "2 inches" after it, unmarked, give an old wording with both. The book has that
 * wording less the few words after the struck ones.
 */
function asInBook(cells: TextCell[], { passage, wording }: EntryStep): EntryStep["passage"] {
  const { quotation = "" } = passage;
  const [book, fresh, old] = [wordsIn(cells), wordsIn(cellsOf(wording)), quotedWordsOf(quotation)];
  const keys = old.map(({ key }) => key);
  const start = keys.findIndex((key, place) => key !== fresh[place]);
  const end = start + keys.length - fresh.length;
  const isOnlyStruck = start >= 0 && end > start && keys.slice(end).join() === fresh.slice(start).join();
  if (!isOnlyStruck || placesOfWords(book, keys).length > 0) return passage;
  // In "+2 +1" the sign is struck too, though the new wording begins with the same one.
  const ends = start > 0 && keys[start - 1] === keys[end - 1] ? [end, end - 1] : [end];
  for (let added = 1; added <= MOST_UNMARKED; added++) {
    const cut = ends.find((place) => {
      const left = keys.toSpliced(place, added);
      return place + added <= keys.length && left.length >= TELLING_LENGTH && placesOfWords(book, left).length > 0;
    });
    if (cut) return { quotation: quotation.slice(0, old[cut - 1]?.end) + quotation.slice(old[cut + added - 1]?.end) };
  }
  return passage;
}

/** Carries out one step on a rule's text, if its passage is there exactly once and the text lacks the change. */
export function applyStep({ title, body, part, isNamed }: StepTarget, step: EntryStep): StepOutcome {
  const { verb, passage, wording } = step;
  const all = cellsOf(body);
  const fresh = wordsIn(cellsOf(wording));
  const label = passage.label && citedHeadingKey(passage.label) !== citedHeadingKey(title) ? passage.label : undefined;
  const inPart = part ? cellsOfPart(all, part) : all;
  const cells = label && typeof inPart !== "string" ? cellsOfPart(inPart, label) : inPart;
  const found = typeof cells === "string" ? cells : findPassage(cells, step.isMarked ? asInBook(all, step) : passage);
  const times = placesOfWords(wordsIn(all), fresh).length;
  const isTelling = fresh.length >= TELLING_LENGTH;
  if (typeof found === "string") {
    const isSwapped =
      verb === "replace" && passage.quotation !== undefined && found === "passage-not-found" && times === 1;
    return (times > 0 && isTelling) || isSwapped ? { kind: "present" } : { kind: "failed", reason: found };
  }

  const span = afterName(found.span, step, part);
  const old = wordKeysOf(spanText(all, span));
  const isShortening = verb === "replace" && old.length > fresh.length && placesOfWords(old, fresh).length > 0;
  if (times > 0 && !isShortening) {
    const preceding = all[0]
      ? wordKeysOf(spanText(all, { from: { cell: all[0], offset: 0 }, to: span.from })).length
      : 0;
    // The new words are where the old ones are, as when "6 cali" becomes "6 cali w lesie", or they touch them.
    const reach = verb === "add" ? 0 : 1;
    const isThere = placesOfWords(wordsIn(all), fresh).some(
      (start) => start + reach <= preceding + old.length && start + fresh.length - reach >= preceding,
    );
    if (isThere || (isTelling && (verb === "add" || found.isCounted))) return { kind: "present" };
  }
  // An ellipsis in a new wording stands for words that the errata do not print.
  if (cellsOf(wording).some(({ text }) => hasEllipsis(text)) && !hasEllipsis(spanText(all, span)))
    return { kind: "failed", reason: "no-instruction" };
  const changed = verb === "add" ? added(body, span, step) : replaceSpan(body, span, wording);
  if (!changed) return { kind: "failed", reason: "passage-not-found" };

  const isWhole = found.isCounted && passage.paragraph === undefined && passage.sentence === undefined;
  const isNear = isTelling && sharedRuns(fresh, wordsIn(all)) >= NEARLY;
  const doubts: [boolean, BesideReason][] = [
    [verb === "add" && isNear, "nearly-present"],
    [found.isCounted && !isNamed && !label, "passage-unsure"],
    // The new wording is a rewording of another passage than the one that was counted to.
    [verb === "replace" && found.isCounted && isNear && sharedRuns(fresh, old) < NEARLY / 2, "passage-unsure"],
    [verb !== "add" && isWhole && !step.namesRule && 2 * fresh.length < old.length, "passage-unsure"],
    [verb !== "add" && isWhole && label !== undefined && span.from.cell !== span.to.cell, "passage-unsure"],
  ];
  return { kind: "changed", body: changed, doubt: doubts.find(([holds]) => holds)?.[1] };
}
