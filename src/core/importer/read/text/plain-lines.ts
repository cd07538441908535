// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour code opens with one.
const COLOUR_CODE = /\x1B\[[\d;]*m/g;
/** Web editors put a no-break space after a heading's or an item's mark, where Markdown needs a plain one. */
const MARK_BEFORE_NO_BREAK = /^( *(?:#{1,6}|[-*+>]|\d{1,3}\.))\u00A0/gm;

/** A text with one kind of line end, less what saving and copying have added to it. */
export function plainLines(text: string): string {
  return text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?|[\v\u0085\u2028\u2029]/g, "\n")
    .replace(COLOUR_CODE, "")
    .replace(MARK_BEFORE_NO_BREAK, "$1 ");
}
