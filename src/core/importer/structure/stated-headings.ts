import type { SourceLine } from "#core/importer/line.ts";
import type { Bookmark } from "#core/importer/read/page.ts";
import { styled } from "#core/importer/styled.ts";
import { append, groupBy } from "#core/text/group.ts";
import { headingKey } from "./headings.ts";

/** With fewer of them found on their pages, bookmarks are a converter's guesses, or names of the files that were joined. */
const LEAST_FOUND = 0.6;
const MACHINE_TITLE = /^(?:page|strona|slide|blank page|untitled|bookmark)\b ?\d*$|_|\.\w{3,4}$|^.{0,2}$/i;

interface StatedLevels {
  levels: Map<SourceLine, number>;
  /** Headings that are drawn as pictures, by the line that they stand above. */
  unprinted: Map<SourceLine, Bookmark[]>;
}

function bookmarkedLevels(lines: SourceLine[], bookmarks: Bookmark[]): StatedLevels | undefined {
  const pages = groupBy(lines, ({ page }) => page);
  const byKey = groupBy(
    lines.filter(({ role, text }) => (!role || role === "heading") && text.length < 160),
    ({ page, text }) => `${page} ${headingKey(text)}`,
  );
  const levels = new Map<SourceLine, number>();
  const lost: Bookmark[] = [];
  for (const bookmark of bookmarks) {
    const { page, title, top = 0, depth } = bookmark;
    const distance = (line: SourceLine): number =>
      (line.role ? 0 : 2000) + (line.page - page) * 1000 + Math.abs((line.box?.[1] ?? 0) - top);
    // A bookmark set just above a heading may fall on the foot of the page before it.
    const [line] = [page, page + 1]
      .flatMap((each) => byKey.get(`${each} ${headingKey(title)}`) ?? [])
      .filter((each) => !levels.has(each) && (each.role || (each.gap > 0 && each.page === page)))
      .sort((first, second) => distance(first) - distance(second));
    if (line) levels.set(line, depth);
    else lost.push(bookmark);
  }
  const isDesigned =
    bookmarks.length > 2 &&
    bookmarks.length < pages.size &&
    bookmarks.every(
      ({ title, page }, index) => !MACHINE_TITLE.test(title) && page >= (bookmarks[index - 1]?.page ?? 0),
    );
  if (!isDesigned && (levels.size < 2 || levels.size < bookmarks.length * LEAST_FOUND)) return undefined;

  const unprinted = new Map<SourceLine, Bookmark[]>();
  for (const bookmark of lost.filter(({ title }) => !MACHINE_TITLE.test(title))) {
    // Lower on a page, a bookmark does not say in which column its heading stands.
    const [first] = pages.get(bookmark.page) ?? [];
    if (!first || (bookmark.top ?? 0) > (first.box?.[3] ?? 0) || (bookmark.depth > 1 && !bookmark.top)) continue;
    const opening = pages.get(bookmark.page)?.find(({ role }) => role !== "picture");
    if (opening?.role === "heading" && opening.depth === 1) levels.set(opening, levels.get(opening) ?? bookmark.depth);
    else append(unprinted, first, bookmark);
  }
  return { levels, unprinted };
}

/** Writers also pick a heading style for its looks, so tags count only where their levels agree with the type. */
function taggedLevels(lines: SourceLine[]): StatedLevels | undefined {
  const tagged = lines.filter(({ role, tag }) => role === "heading" && /^H\d$/.test(tag ?? ""));
  const levels = new Map(tagged.map((line) => [line, Number(line.tag?.slice(1))]));
  const sizes = [...groupBy(tagged, ({ tag }) => tag ?? "")]
    .sort(([first], [second]) => first.localeCompare(second))
    .map(([, own]) => own[own.length >> 1]?.type?.size ?? 0);
  const agree = sizes.every((size, index) => size <= (sizes[index - 1] ?? Infinity) + 0.1);
  return agree && sizes.length > 1 ? { levels, unprinted: new Map() } : undefined;
}

/**
 * Gives headings the levels that the PDF's bookmarks or tags state. A heading that they leave out ranks with the stated
 * ones that are set like it or, where there are few or none, below all that are stated in type as large.
 */
export function withStatedLevels(lines: SourceLine[], bookmarks: Bookmark[]): SourceLine[] {
  const stated = bookmarkedLevels(lines, bookmarks) ?? taggedLevels(lines);
  if (!stated) return lines;
  const headings = lines.filter(({ role }) => role === "heading");
  const looks = [...groupBy(headings, ({ depth }) => depth ?? 0)].sort(([first], [second]) => first - second);
  const levelOfLook = new Map<number | undefined, number>();
  let last = stated.unprinted.size > 0 ? 1 : 0;
  for (const [look, own] of looks) {
    const levels = own.flatMap((line) => stated.levels.get(line) ?? []).sort((first, second) => first - second);
    const deepest = Math.max(last, levels.at(-1) ?? 0);
    // Type above all stated headings is the title's or a part's.
    const unstated = deepest === 0 ? 0.5 - 1 / (look + 2) : deepest + 1;
    const level = levels.length * 2 > own.length ? (levels[levels.length >> 1] ?? 1) : unstated;
    levelOfLook.set(look, level);
    last = level < 1 ? 0 : Math.max(deepest, level);
  }
  return lines.flatMap((line): SourceLine[] => {
    const { number, page } = line;
    const unprinted = (stated.unprinted.get(line) ?? []).map(
      ({ title, depth }): SourceLine => ({
        ...styled(title),
        number,
        page,
        gap: 1,
        full: false,
        role: "heading",
        depth,
      }),
    );
    const depth = stated.levels.get(line) ?? (line.role === "heading" ? levelOfLook.get(line.depth) : undefined);
    return [...unprinted, depth === undefined ? line : { ...line, role: "heading", depth, gap: 1, full: false }];
  });
}
