import { citedHeadingKey, partNameOf } from "#core/match/cited-rule.ts";
import { findQuotation, placesOfWords, quotedWordsOf, wordKeysOf } from "#core/match/quoted-words.ts";
import type { BesideReason } from "#core/model/entry.ts";
import type { PassageAddress } from "./instruction.ts";
import { sentencesIn } from "./sentences.ts";
import type { TextCell, TextSpan } from "./splice.ts";

export type Miss = Extract<BesideReason, "passage-not-found" | "passage-repeated">;

const nameOf = ({ kind, inlines }: TextCell): string | undefined => partNameOf({ kind, cells: [inlines] });

function onlyOne<Item>(found: Item[]): Item | Miss {
  return found.length > 1 ? "passage-repeated" : (found[0] ?? "passage-not-found");
}

function counted<Item>(items: Item[], place: number | "only"): Item | Miss {
  return place === "only" ? onlyOne(items) : (items.at(place) ?? "passage-not-found");
}

function spanOver(cells: TextCell[]): TextSpan | Miss {
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last) return "passage-not-found";
  return { from: { cell: first, offset: 0 }, to: { cell: last, offset: last.text.length } };
}

/** The cells under a subheading, or from a paragraph that opens with the name to the next that has one. */
export function cellsOfPart(cells: TextCell[], name: string): TextCell[] | Miss {
  const named = cells.filter((cell) => citedHeadingKey(nameOf(cell) ?? "") === citedHeadingKey(name));
  const opening = (cell: TextCell): boolean => placesOfWords(wordKeysOf(cell.text), wordKeysOf(name))[0] === 0;
  const first = onlyOne(named.length > 0 ? named : cells.filter(opening));
  if (typeof first === "string") return first;
  if (named.length === 0) return [first];
  const following = cells.slice(cells.indexOf(first) + 1);
  const end = following.findIndex((cell) => cell.kind === "heading" || (first.kind !== "heading" && nameOf(cell)));
  return [...(first.kind === "heading" ? [] : [first]), ...following.slice(0, end < 0 ? undefined : end)];
}

function sentenceSpans(cells: TextCell[]): TextSpan[] {
  return cells.flatMap((cell) => {
    // A bold name that opens a paragraph is no part of its first sentence.
    const name = nameOf(cell) ?? "";
    const lead = /^.*[:.]\s+$/.test(cell.text.slice(0, name.length + 1)) || cell.text[name.length] === ":";
    const skipped = name && lead ? name.length + (/^[:\s]*/.exec(cell.text.slice(name.length))?.[0].length ?? 0) : 0;
    return sentencesIn(cell.text.slice(skipped)).map(({ start, end }) => ({
      from: { cell, offset: skipped + start },
      to: { cell, offset: skipped + end },
    }));
  });
}

/** Each place where a quotation stands, with the brackets and stops that it has at its ends. */
function quotedSpans(cells: TextCell[], quotation: string): TextSpan[] {
  const words = cells.flatMap((cell) => quotedWordsOf(cell.text).map((word) => ({ ...word, cell })));
  const own = quotedWordsOf(quotation);
  const [opening, closing] = [quotation.slice(0, own[0]?.start).trim(), quotation.slice(own.at(-1)?.end).trim()];
  const keys = words.map(({ key }) => key);
  return findQuotation(keys, quotation).flatMap(({ start, end }) => {
    const [first, last] = [words[start], words[end - 1]];
    if (!first || !last) return [];
    const from = first.start - (first.cell.text.slice(0, first.start).endsWith(opening) ? opening.length : 0);
    const to = last.end + (last.cell.text.startsWith(closing, last.end) ? closing.length : 0);
    return [{ from: { cell: first.cell, offset: from }, to: { cell: last.cell, offset: to } }];
  });
}

function widened({ from, to }: TextSpan, unit: PassageAddress["around"]): TextSpan {
  if (!unit) return { from, to };
  if (unit === "paragraph") return { from: { ...from, offset: 0 }, to: { ...to, offset: to.cell.text.length } };
  const first = sentenceSpans([from.cell]).findLast((sentence) => sentence.from.offset <= from.offset);
  const last = sentenceSpans([to.cell]).find((sentence) => sentence.to.offset >= to.offset);
  return { from: first?.from ?? from, to: last?.to ?? to };
}

function countedSpan(cells: TextCell[], { paragraph, sentence }: PassageAddress): TextSpan | Miss {
  const paragraphs = cells.filter(({ kind }) => kind === "paragraph");
  const chosen = paragraph === undefined ? undefined : counted(paragraphs, paragraph);
  if (typeof chosen === "string") return chosen;
  if (sentence !== undefined) return counted(sentenceSpans(chosen ? [chosen] : paragraphs), sentence);
  return spanOver(chosen ? [chosen] : cells);
}

/** The one passage that an instruction means. `isCounted` when it was found by counting, and not by its words. */
export function findPassage(cells: TextCell[], address: PassageAddress): { span: TextSpan; isCounted: boolean } | Miss {
  const { quotation, around, paragraph, sentence } = address;
  const byCount = countedSpan(cells, address);
  if (quotation === undefined) return typeof byCount === "string" ? byCount : { span: byCount, isCounted: true };

  const all = quotedSpans(cells, quotation);
  const isInCounted = ({ from, to }: TextSpan): boolean =>
    typeof byCount !== "string" &&
    from.cell === byCount.from.cell &&
    from.offset >= byCount.from.offset &&
    to.offset <= byCount.to.offset;
  const isCounted = all.length > 1 && (typeof paragraph === "number" || typeof sentence === "number");
  const span = onlyOne(isCounted ? all.filter(isInCounted) : all);
  return typeof span === "string" ? span : { span: widened(span, around), isCounted };
}

export function spanText(cells: TextCell[], { from, to }: TextSpan): string {
  return cells
    .slice(cells.indexOf(from.cell), cells.indexOf(to.cell) + 1)
    .map((cell) => cell.text.slice(cell === from.cell ? from.offset : 0, cell === to.cell ? to.offset : undefined))
    .join("\n");
}
