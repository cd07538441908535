import type { Language } from "#core/model/language.ts";

const DASH = "[\\p{Pd}−]";
const DIE = "(?<!\\p{L})(?<count>\\d{0,3})[kd](?<sides>\\d+)";
const DIE_MODIFIER = `(?: ?(?<plus>\\+) ?|(?<minus>${DASH}))(?<modifier>\\d+)(?![kd]?\\d)`;
// After a number, a unit or a word, a dash joins a range or a name and is no minus.
const SIGN = `(?<sign>[+±]|(?<![\\p{L}\\p{N}"″”'%°)]|${DASH})${DASH})(?!\\d{1,3}[kd]\\d)`;
const NUMBER = "(?<digits>\\d+(?:[.,]\\d+|[\\u00a0\\u202f]\\d{3}(?!\\d)| 000(?!\\d))*|[¼-¾⅐-⅞])";
const FIGURE = new RegExp(`${DIE}(?:${DIE_MODIFIER})?|(?:${SIGN})?${NUMBER}`, "giu");

const ENGLISH_THOUSANDS = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;

/**
 * The numbers that a text writes in digits, in order and spelled alike in every language:
 * "−0,5 za 2–3 cale i 2k6+1" gives -0.5, 2, 3, 2, D6 and +1.
 */
export function numbersOf(text: string, language: Language): string[] {
  return [...text.matchAll(FIGURE)].flatMap(({ groups = {} }) => {
    const { count, sides, plus, modifier, sign = "", digits = "" } = groups;
    if (sides) {
      const dice = count && count !== "1" ? [count] : [];
      return [...dice, `D${sides}`, ...(modifier ? [`${plus ?? "-"}${modifier}`] : [])];
    }
    const prefix = sign.replace(/[^+±]/, "-");
    return plainNumbers(digits, language).map((number, place) => (place === 0 ? prefix + number : number));
  });
}

function plainNumbers(digits: string, language: Language): string[] {
  const joined = digits.replace(/\s/g, "");
  if (language === "en" && ENGLISH_THOUSANDS.test(joined)) return [joined.replaceAll(",", "")];
  // One comma is a decimal point; more separators make a list such as 1,2,3.
  return /^\d+,\d+$/.test(joined) ? [joined.replace(",", ".")] : joined.split(",");
}
