import { isCapitals } from "#core/importer/line.ts";
import { withoutPictures } from "#core/importer/picture-marks.ts";
import { BOLD, REMOVED, runs, without } from "#core/importer/styled.ts";
import type { Language } from "#core/model/language.ts";
import { isMostlyCapitals } from "./headings.ts";
import type { TextPiece } from "./piece.ts";
import { QUESTION_LABEL } from "./questions.ts";

export const LONGEST_TITLE = 140;
const LONGEST_LEAD = 70;
const MOST_SHOUTED = 40;
/** What a font of small capitals leaves of a word, as in "ReSt". */
const MIXED_CASE = /(?<!Ma?c|D[ei])(?<=\p{Ll})\p{Lu}/u;

/** Sets a heading in capitals as the document's own text writes its words, so names and abbreviations survive. */
export function recaser(pieces: TextPiece[], language: Language): (title: string) => string {
  let spellings: Map<string, string> | undefined;
  const learn = (): Map<string, string> => {
    const found = new Map<string, string>();
    const shouted = new Set<string>();
    for (const { text } of pieces.filter(({ kind }) => kind === "paragraph" || kind === "item")) {
      for (const [word] of text.matchAll(/(?<=[\p{Ll}\d,] \(?)\p{L}+/gu)) {
        const lower = word.toLowerCase();
        if (word.length > 4 && isCapitals(word)) shouted.add(word);
        else if (word === lower || (!found.has(lower) && !MIXED_CASE.test(word))) found.set(lower, word);
      }
    }
    // Where the text sets its terms in capitals, a short word in capitals is a term too, and no abbreviation.
    if (shouted.size > MOST_SHOUTED)
      for (const [lower, word] of found)
        if (word.length === 4 && isCapitals(word) && /[AEIOUY].*[AEIOUY]|^.[AEIOUY]/.test(word)) found.delete(lower);
    return found;
  };
  return (title) => {
    const remark = title.search(/ \(\p{Ll}/u);
    const words = remark < 0 ? title : title.slice(0, remark);
    if (!isMostlyCapitals(words) && words.split(" ").filter((word) => MIXED_CASE.test(word)).length < 2) return title;
    spellings ??= learn();
    const recased = words.replace(/\p{L}+/gu, (word: string, at: number) => {
      const isCode =
        /^(?:[IVX]{2,}|FAQ|[^AEIOUYĄĘÓ]{2,})$/.test(word) ||
        (word.length === 1 && !/^ \p{L}/u.test(words.slice(at + 1, at + 3)));
      if (word === "I" && language === "en") return word;
      return isCode ? word : (spellings?.get(word.toLowerCase()) ?? word.toLowerCase());
    });
    return (
      recased.replace(/(?<=^[^\p{L}]{0,12}|[.:] | [-–—] )\p{Ll}/gu, (letter) => letter.toUpperCase()) +
      title.slice(words.length)
    );
  };
}

function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const words = text
    .slice(0, length)
    .replace(/[\uD800-\uDBFF]$/, "")
    .split(" ");
  if (words.length > 1) words.pop();
  while (words.length > 3 && /^[\p{Ll}(–-]{1,4}$|^któr|^\d+$/u.test(words.at(-1) ?? "")) words.pop();
  return `${words.join(" ").replace(/[,;:.]$/, "")}…`;
}

/** A heading's or question's words in force. */
export function headTitle(head: TextPiece): string {
  const text = withoutPictures(without(head, REMOVED).text || head.text)
    .replace(QUESTION_LABEL, "")
    .replace(/:$/, "");
  // Some display faces have no capitals.
  const title = head.kind === "heading" ? text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase()) : text;
  return shorten(title, LONGEST_TITLE);
}

/** A title for text that has none: its bold or short opening phrase, else its first words. */
export function leadTitle(pieces: TextPiece[]): string | undefined {
  const piece = pieces.find((each) => /[\p{L}\d]/u.test(without(each, REMOVED).text));
  if (!piece) return undefined;
  const first = without(piece, REMOVED);
  const text = withoutPictures(first.text.slice(0, 300)).replaceAll("\t", " ").trim();
  const [opening] = runs(first, BOLD);
  const bold = opening?.style
    ? withoutPictures(opening.value.text)
        .replaceAll("\t", " ")
        .trim()
        .replace(/[.:,–-]$/, "")
        .trim()
    : "";
  if (bold.length > 3 && bold.length <= LONGEST_LEAD) return bold;
  const [sentence = text] = text.split(
    /(?<=[\p{L}\d”")]{2})(?<![ (]np| tzn| zob)(?:[.!]|(?<! \p{Ll}{2}):)(?: |$)|(?<=\?) /u,
  );
  const phrase = [sentence, ...sentence.split(/ [–—-] /, 1)].find(
    ({ length }) => length > 5 && length <= LONGEST_LEAD + 10,
  );
  return phrase?.replace(/:$/, "") ?? shorten(text, LONGEST_LEAD);
}
