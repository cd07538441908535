import type { PlacedDoubt } from "#core/importer/document-text.ts";
import type { SourceLine } from "#core/importer/line.ts";
import { ADDED, BOLD, GREEN, hasStyle, ITALIC, RED, REMOVED, restyle } from "#core/importer/styled.ts";

const ERRATA = /errat|errac|poprawk|zmian[ya]? w |aktualizac|amendment|correction|change ?log|changes|update|\bfaq\b/i;
const OPENING_LINES = 40;

/** What the clause that names a colour says of it, as in "usunięty tekst zaznaczono na czerwono". */
function legend(opening: string, colour: RegExp): "removed" | "new" | undefined {
  for (const clause of opening
    .split(/[.;]|, (?=a |and |zaś )|, (?!któr|co |that |which )| (?:a|and) /)
    .filter((part) => colour.test(part))) {
    if (/usun|usuw|skreśl|wykreśl|przekreśl|delet|remov|str[iu]c?k|withdrawn/i.test(clause)) return "removed";
    if (/dopis|doda[nł]|now[eay]|zmian|zmienion|added|addition|\bnew\b|change|updat/i.test(clause)) return "new";
  }
  return undefined;
}

/**
 * Struck text is removed in any document. Green is added and red removed only in errata, since a rulebook uses them
 * for examples and warnings, and never where the errata say that red marks what is new.
 */
export function markChanges(lines: SourceLine[], name: string): { lines: SourceLine[]; doubts: PlacedDoubt[] } {
  const opening = [name, ...lines.slice(0, OPENING_LINES).map(({ text }) => text)].join(" ");
  const red = legend(opening, /czerwon|czerwie|\bred\b/i);
  const text = lines.filter(({ role }) => role !== "heading");
  const strikes = text.some((line) => hasStyle(line, REMOVED));
  const paired = text.some((line) => hasStyle(line, RED) && hasStyle(line, GREEN));
  const isErrata = strikes || paired || red === "removed" || ERRATA.test(opening);
  const redRemoves = isErrata && red !== "new";

  const doubts: PlacedDoubt[] = [];
  const marked = lines.map((line) => {
    if (!hasStyle(line, RED | GREEN)) return line;
    // A heading's colour is the layout's.
    const counts = isErrata && line.role !== "heading";
    const styles = restyle(line, (style) => {
      const isRemoved = style & REMOVED || (style & RED && counts && redRemoves);
      if (isRemoved && !(style & REMOVED) && !red && !paired && doubts.at(-1)?.line !== line.number)
        doubts.push({ line: line.number, doubt: { kind: "colour" } });
      return (style & (BOLD | ITALIC | ADDED)) | (isRemoved ? REMOVED : style & GREEN && counts ? ADDED : 0);
    });
    return { ...line, ...styles };
  });
  return { lines: marked, doubts };
}
