import { groupLines, type SourceLine } from "#core/importer/line.ts";
import { concat, join, replace, styled } from "#core/importer/styled.ts";
import { isSectionsOnly } from "./section-numbers.ts";

const CONTENTS = /^(?:spis treści|spis tresci|(?:table of )?contents):?$/i;
const LEADER = /(?: ?[.·…_]){3,}\s?(?=\d{1,4}$)/g;

function isEntry({ text }: SourceLine, announced: boolean): boolean {
  return text.length < 250 && (announced ? /\p{L}.*[\s.…]\d{1,4}$/u.test(text) : text.search(LEADER) > 0);
}

/** Makes a contents page a list, so that its entries start no rules. */
export function markContents(source: SourceLine[]): SourceLine[] {
  const isNumbered = (line: SourceLine, group: SourceLine[]): boolean =>
    group.length === 1 && isSectionsOnly(group[0]?.text ?? "") && isEntry(line, false);
  const lines = groupLines(source, isNumbered).map((group) =>
    group.length === 1 ? (group[0] as SourceLine) : { ...(group[0] as SourceLine), ...join(group, " ") },
  );
  let announced = false;
  return lines.map((line, index) => {
    const next = lines[index + 1];
    if (CONTENTS.test(line.text)) {
      announced = true;
      return { ...line, role: "heading" };
    }
    const inRun = [lines[index - 1], next].some((other) => other && isEntry(other, false));
    const isListed = announced ? isEntry(line, true) : inRun && isEntry(line, false);
    // One entry may lack its page, being wrapped or a part's name.
    const isWrapped = !isListed && announced && !!next && isEntry(next, false);
    announced &&= isListed || isWrapped;
    if (!isListed && !isWrapped) return line;
    const entry = replace(
      replace(line, LEADER, () => " … "),
      /\t+(?:\d+$)?/g,
      (tabs) => tabs.replace(/\t+/, /\d/.test(tabs) ? " … " : " "),
    );
    return { ...line, ...concat([styled("• "), entry]), role: "item", depth: 0 };
  });
}
