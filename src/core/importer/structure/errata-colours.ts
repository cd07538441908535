import type { PlacedDoubt } from "#core/importer/document-text.ts";
import type { SourceLine } from "#core/importer/line.ts";
import { withoutPictures } from "#core/importer/picture-marks.ts";
import { ADDED, GREEN, hasStyle, RED, REMOVED, restyle, runs, without } from "#core/importer/styled.ts";
import type { DraftSummary } from "#core/model/draft.ts";
import type { DocumentKind } from "#core/model/game.ts";

const ERRATA = /errat|errac|poprawk|zmian[ya]? w |aktualizac|amendment|correction|change ?log|changes|update|\bfaq\b/i;
const OPENING_LINES = 60;
const TITLE_LINES = 8;
/** A book with no more than one struck passage to this many lines shows with it how to cross something out. */
const LINES_PER_EXAMPLE = 500;

/** A legend speaks of the document's own words, which tells it from "red units are removed from the map". */
const OF_WORDING =
  /\b(?:text|wording|words|passages?|sentences?|deletions|additions|changes|in (?:red|green))\b|tekst|zapis|fragment|treś[ćc]|słow|zdani|zmiany|na (?:czerwono|zielono)/i;
const REMOVAL =
  /usunię|usuwan|skreślon|wykreśl[oe]n|przekreśl[oe]n|delet(?:ed|ions?)|removed|struck|stricken|withdrawn/i;
const ADDITION = /dopisan|dodan|now[eay]|zmian|zmienion|added|addition|\bnew\b|change|updat/i;
const OF_PLAY =
  /\b(?:units?|cards?|counters?|tokens?|dice|die|markers?|models?|cubes?|map|board)\b|żeton|kart|kost|znacznik|oddzia|plansz/i;

/** What the clause that names a colour says of it, as in "usunięty tekst zaznaczono na czerwono". */
function legend(opening: string, colour: RegExp): "removed" | "new" | undefined {
  const clauses = opening
    .split(/\.(?: |$)/)
    .filter((sentence) => OF_WORDING.test(sentence) && !OF_PLAY.test(sentence))
    .flatMap((sentence) => sentence.split(/;|, (?!któr|co |that |which )| (?:a|and) /))
    .filter((clause) => colour.test(clause));
  if (clauses.some((clause) => REMOVAL.test(clause))) return "removed";
  return clauses.some((clause) => ADDITION.test(clause)) ? "new" : undefined;
}

function wordsIn(line: SourceLine, style: number): string[] {
  return runs(line, style).flatMap((run) => (run.style ? withoutPictures(run.value.text).trim() || [] : []));
}

function countStruckPassages(lines: SourceLine[]): number {
  return lines.reduce((count, line, index) => {
    const runsOn = line.styles.charCodeAt(0) & (lines[index - 1]?.styles.at(-1)?.charCodeAt(0) ?? 0) & REMOVED;
    return hasStyle(line, REMOVED) ? count + wordsIn(line, REMOVED).length - (runsOn ? 1 : 0) : count;
  }, 0);
}

export interface MarkedChanges {
  lines: SourceLine[];
  doubts: PlacedDoubt[];
  undecidedRed: DraftSummary["undecidedRed"];
}

/**
 * Struck text is out of force in any document. Red is only where the document's legend says so, or the user says that
 * these are errata and the legend does not give red to what is new. Green marks what is added beside such removals.
 */
export function markChanges(lines: SourceLine[], name: string, kind: DocumentKind | undefined): MarkedChanges {
  const opening = lines.slice(0, OPENING_LINES).map(({ text }) => text);
  const red = legend(opening.join(" "), /czerwon|czerwie|\bred\b/i);
  const green = legend(opening.join(" "), /zielon|zieleni|\bgreen\b/i);
  // A heading's colour is the layout's.
  const text = lines.filter(({ role }) => role !== "heading");
  const strikes = countStruckPassages(lines);
  const paired = text.some((line) => hasStyle(line, RED | REMOVED) && hasStyle(line, GREEN));
  const isNamedErrata = ERRATA.test([name, ...opening.slice(0, TITLE_LINES)].join(" "));
  const redRemoves = red === "removed" || (kind === "errata" && red !== "new");
  const isStruckExample =
    !(redRemoves || isNamedErrata || kind === "errata" || green) &&
    strikes <= Math.max(1, lines.length / LINES_PER_EXAMPLE) &&
    lines.every((line) => !hasStyle(line, REMOVED) || (line.box && !hasStyle(line, GREEN | ADDED)));
  const greenAdds = redRemoves || green === "new" || (strikes > 0 && !isStruckExample);

  const doubts: PlacedDoubt[] = [];
  const inForce: SourceLine[] = [];
  const marked = lines.flatMap((line) => {
    if (!hasStyle(line, RED | GREEN | REMOVED)) return [line];
    const counts = line.role !== "heading";
    const isRed = counts && hasStyle(without(line, REMOVED), RED);
    if (isRed && !redRemoves) inForce.push(line);
    if (isRed && redRemoves && !red && !paired) doubts.push({ line: line.number, doubt: { kind: "colour" } });
    const styles = restyle(line, (style) => {
      const isRemoved = style & REMOVED || (style & RED && counts && redRemoves);
      return (style & ~(RED | GREEN)) | (isRemoved ? REMOVED : style & GREEN && counts && greenAdds ? ADDED : 0);
    });
    if (!isStruckExample || !hasStyle(line, REMOVED)) return [{ ...line, ...styles }];
    for (const text of wordsIn(line, REMOVED)) doubts.push({ line: line.number, doubt: { kind: "struck", text } });
    const left = without(styles, REMOVED);
    return left.text === "" ? [] : [{ ...line, ...left }];
  });

  const [first] = inForce;
  const isOpen = first && !kind && !red && (isNamedErrata || paired || (strikes > 0 && !isStruckExample));
  const undecidedRed = isOpen
    ? { pages: [...new Set(inForce.map(({ page }) => page))], example: wordsIn(first, RED)[0] ?? "" }
    : undefined;
  return { lines: marked, doubts, undecidedRed };
}
