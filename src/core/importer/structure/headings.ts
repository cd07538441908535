import {
  breaksOff,
  endsSentence,
  isCapitals,
  type SourceLine,
  startsLower,
  startsUpper,
  wordCount,
} from "#core/importer/line.ts";
import { BOLD, without } from "#core/importer/styled.ts";
import { fold } from "#core/text/fold.ts";
import { listMarker } from "./list-markers.ts";
import { leadingSections } from "./section-numbers.ts";

const CHAPTER_LABEL =
  /^(?:rozdział|część|dodatek|aneks|scenariusz|misja|chapter|part|appendix|scenario|mission|section) (\d{1,3}|[IVX]{1,5}|[A-Z])(?:$|[.:]? (?=[-–—\p{Lu}"„“])|[.:]$)/iu;
/** These words open a remark on the text beside it, which is no rule of its own. */
export const REMARK =
  /^(?:przykład|uwaga|wyjątek|ważne|wskazówka|(?:design(?:er['’]s)? |play |important )?note|example|exception|important|tip|hint|remember)(?!\p{L})/iu;
const ASIDE = /^(?:przykład|uwaga|wyjątek|example|note|exception|il\.|rys\.|fig\.)/i;
/** The head of an errata table, such as "Punkt Treść". */
const COLUMN_HEADS = /^(?:Rozdział|Punkt|Pkt\.?|Nr|Numer|Section|Rule|Ref\.?) \p{Lu}\p{Ll}/u;
const LONGEST_TITLE = 90;

/** What a heading has in common with its bookmark and its entry in the contents: its letters, less its number. */
export function headingKey(text: string): string {
  const words = text.replace(
    /^\s*(?:(?:chapter|rozdział|part|część|appendix) )?(?:[\d.]+|[IVX]+\.|[A-Z]\.?)[:)]?\s/i,
    "",
  );
  return fold(words).replace(/[^\p{L}\d]/gu, "");
}

export function isChapterLabel(text: string): boolean {
  const label = CHAPTER_LABEL.exec(text);
  return !!label && startsUpper(text) && !startsLower(label[1] ?? "") && !startsLower(text.slice(label[0].length));
}

/** The number of "Rozdział 3" or "Chapter 3". Scenarios and appendices are counted apart from sections. */
export function chapterNumber(text: string): string | undefined {
  return /^(?:rozdział|chapter|section)/i.test(text) ? CHAPTER_LABEL.exec(text)?.[1] : undefined;
}

/** OCR and small capitals leave a few small letters among them, and a remark in brackets may follow. */
export function isMostlyCapitals(text: string): boolean {
  const words = text.replace(/ \([^()]*\)$/, "");
  const small = words.match(/\p{Ll}/gu)?.length ?? 0;
  return /\p{Lu}{3}/u.test(words) && small * 4 <= (words.match(/\p{Lu}/gu)?.length ?? 0);
}

export function isCapitalsHeading(text: string): boolean {
  if (text.length > LONGEST_TITLE * 1.5) return false;
  const words = text.replace(/ \([^()]*\):?$/, "");
  const letters = words.match(/\p{L}/gu)?.length ?? 0;
  return (
    words.length <= LONGEST_TITLE &&
    isCapitals(words) &&
    !/^[-–—<=]/.test(words) &&
    letters > words.length * 0.6 &&
    !/[.,;!]$/.test(words)
  );
}

export function isBold(line: SourceLine): boolean {
  return line.styles.charCodeAt(0) % 2 === BOLD && without(line, BOLD).text === "";
}

/** Short, and no sentence. */
export function isTitleLike(text: string): boolean {
  if (text.length > LONGEST_TITLE || !startsUpper(text) || wordCount(text) > 9) return false;
  return !/[.,;:!?\u00AD-]["”)]?$|\p{Ll}{3}\. |: ?[-+–]?\d| \p{Ll}{1,2}$|\d \d+$/u.test(text);
}

function isProse(line: SourceLine | undefined): boolean {
  if (!line) return false;
  if (line.role || listMarker(line.text) || leadingSections(line.text)) return true;
  return wordCount(line.text) > (line.full || endsSentence(line.text) ? 2 : 7);
}

/** Whether text follows the line closely, as it does a heading and not a table's stray cell. */
export function leadsText(lines: SourceLine[], index: number): boolean {
  const next = lines[index + 1];
  if (!next || (startsLower(next.text) && !listMarker(next.text))) return false;
  if (isProse(next) || isCapitalsHeading(next.text)) return true;
  return (
    isTitleLike(next.text.replace(/:$/, "")) && isProse(lines[index + 2]) && !startsLower(lines[index + 2]?.text ?? "")
  );
}

/** Whether a line without a number is a heading. Where the document `states` its headings, a guess needs bold or capitals. */
export function isPlainHeading(lines: SourceLine[], index: number, afterHeading: boolean, states: boolean): boolean {
  const [above, line, next] = [lines[index - 1], lines[index] as SourceLine, lines[index + 1]];
  if (
    line.role ||
    (line.type && states) ||
    !next ||
    listMarker(line.text) ||
    (ASIDE.test(line.text) && !isCapitals(line.text))
  )
    return false;
  if (line.gap === 0 && !afterHeading && breaksOff(above)) return false;
  if (isCapitalsHeading(line.text)) return !startsLower(next.text) || next.gap > 0;
  if (isChapterLabel(line.text) && line.text.length <= LONGEST_TITLE && !line.text.endsWith(".")) return true;
  const label = line.text.replace(/:$/, "");
  if (!isTitleLike(label) || COLUMN_HEADS.test(label) || (states && !isBold(line))) return false;
  if (!above) return !startsLower(next.text) && (next.gap > 0 || !line.full);
  if (isBold(line) && !isBold(next)) return !startsLower(next.text);
  if (!leadsText(lines, index) || (line.full && (line.gap === 0 || next.gap === 0))) return false;
  if (label !== line.text) return line.gap > 0 && wordCount(label) < 5 && !listMarker(next.text) && next.role !== "row";
  if (afterHeading || above.role) return !/\d\.\d+$/.test(label);
  if (line.gap === 0) return /[.!?]$/.test(above.text) && wordCount(label) < 7;
  return !above.text.endsWith(":") && !/\p{L}-$/u.test(above.text.slice(-2));
}
