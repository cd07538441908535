import { usualSize } from "#core/importer/layout/geometry.ts";
import { groupLines, type SourceLine } from "#core/importer/line.ts";
import { isSectionsFragment } from "#core/importer/structure/section-numbers.ts";

const SMALLEST_HEADING = 1.1;
/** In characters. More than this in large type is an introduction or a quotation. */
const LONGEST_HEADING = 160;

/** Makes headings of short passages in type larger than the text's, a level for each size. */
export function markHeadings(source: SourceLine[]): SourceLine[] {
  if (!source.some(({ type }) => type)) return source;
  const lines = source.map((line) => ({ ...line, size: line.type?.size ?? 0 }));
  const prose = lines.filter(({ role, size }) => !role && size > 0);
  const wrapped = prose.filter(({ full }) => full);
  const body = usualSize(wrapped.length > 2 ? wrapped : lines.filter(({ size }) => size > 0));
  const headings = groupLines(prose, (line, [first]) => line.gap === 0 && line.size === first?.size)
    .filter((group) => {
      const text = group.map((line) => line.text).join(" ");
      const isSentence = text.length > 60 && /\p{L}\.$/u.test(text);
      const isLarge = (group[0]?.size ?? 0) >= body * SMALLEST_HEADING;
      return (
        isLarge && text.length <= LONGEST_HEADING && /\p{L}{2}/u.test(text) && !isSentence && !isSectionsFragment(text)
      );
    })
    .flat();
  const sizes = [...new Set(headings.map(({ size }) => Math.round(size)))].sort((first, second) => second - first);
  for (const line of headings)
    Object.assign(line, { role: "heading", depth: sizes.indexOf(Math.round(line.size)) + 1 });
  return lines;
}
