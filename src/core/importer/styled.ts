export const BOLD = 1;
export const ITALIC = 2;
export const ADDED = 4;
export const REMOVED = 8;
/** The colours that errata use. What they mean, if anything, is decided for the whole document. */
export const RED = 16;
export const GREEN = 32;
/** OCR doubts the figure. The mark of its picture, if it has one, follows it in the same style. */
export const UNSURE = 64;

/** Text with one style per UTF-16 unit, held as a second string so that both are cut and joined alike. */
export interface Styled {
  text: string;
  styles: string;
}

export function styled(text: string, style = 0): Styled {
  return { text, styles: String.fromCharCode(style).repeat(text.length) };
}

export function slice({ text, styles }: Styled, start: number, end?: number): Styled {
  return { text: text.slice(start, end), styles: styles.slice(start, end) };
}

export function concat(parts: Styled[]): Styled {
  return { text: parts.map(({ text }) => text).join(""), styles: parts.map(({ styles }) => styles).join("") };
}

export function trim(value: Styled): Styled {
  const end = value.text.trimEnd().length;
  return slice(value, Math.min(end, value.text.length - value.text.trimStart().length), end);
}

/** Each replacement takes the style of the first unit that it replaces. The pattern must be global. */
export function replace(value: Styled, pattern: RegExp, replacement: (found: string) => string): Styled {
  const parts: Styled[] = [];
  let from = 0;
  for (const { 0: found, index } of value.text.matchAll(pattern)) {
    parts.push(slice(value, from, index), styled(replacement(found), value.styles.charCodeAt(index)));
    from = index + found.length;
  }
  return from === 0 ? value : concat([...parts, slice(value, from)]);
}

export function split(value: Styled, separator: string): Styled[] {
  let from = 0;
  return value.text.split(separator).map(({ length }) => {
    from += length + separator.length;
    return slice(value, from - length - separator.length, from - separator.length);
  });
}

export function join(parts: Styled[], separator: string): Styled {
  return concat(parts.flatMap((part, index) => (index === 0 ? [part] : [styled(separator), part])));
}

/** Stretches that agree in the styles of `mask`. White space goes with what precedes it. */
export function runs(value: Styled, mask: number): { style: number; value: Styled }[] {
  const found: { style: number; value: Styled }[] = [];
  let from = 0;
  let style = value.styles.charCodeAt(0) & mask;
  for (let at = 1; at <= value.text.length; at++) {
    const next = value.styles.charCodeAt(at) & mask;
    if (at < value.text.length && (next === style || value.text[at] === " ")) continue;
    found.push({ style, value: slice(value, from, at) });
    [from, style] = [at, next];
  }
  return found;
}

export function hasStyle({ text, styles }: Styled, style: number): boolean {
  for (let at = 0; at < text.length; at++) if (styles.charCodeAt(at) & style && text[at] !== " ") return true;
  return false;
}

/** The text less what has the style. Tabs stay, since they part a row's cells. */
export function without(value: Styled, style: number): Styled {
  if (!hasStyle(value, style)) return value;
  const cells = split(value, "\t").map((cell) => {
    const kept = runs(cell, style).map((run, index, all) => {
      if (run.style === 0) return run.value;
      const partsWords = run.value.text.endsWith(" ") && /^[^.,;:!?)]/.test(all[index + 1]?.value.text ?? "");
      return styled(partsWords ? " " : /^[.,;:!?)]/.test(all[index + 1]?.value.text ?? "") ? "\b" : "");
    });
    // A backspace marks a cut before punctuation, where the space that led to the cut words must go too.
    // biome-ignore lint/suspicious/noControlCharactersInRegex: see above
    return trim(replace(concat(kept), / ?\x08| {2,}/g, (found) => (found.endsWith("\b") ? "" : " ")));
  });
  return join(cells, "\t");
}

export function restyle({ text, styles }: Styled, change: (style: number) => number): Styled {
  return { text, styles: Array.from(styles, (style) => String.fromCharCode(change(style.charCodeAt(0)))).join("") };
}

/** Other words in the place of a text's, each in the style of the word that it replaces. */
export function reworded(value: Styled, text: string): Styled {
  if (text.length === value.text.length) return { text, styles: value.styles };
  const styles = [...value.text.matchAll(/\S+\s*/g)].map(({ index }) => value.styles.charCodeAt(index));
  return concat((text.match(/^\s+|\S+\s*/g) ?? []).map((word, index) => styled(word, styles[index] ?? styles.at(-1))));
}

/** `RED`, `GREEN` or neither, for a colour given as `#rrggbb`. */
export function colourStyle(hex = "#000000"): number {
  const value = Number.parseInt(hex.slice(1), 16);
  const [red, green, blue] = [value >> 16, (value >> 8) & 0xff, value & 0xff];
  if (red > 130 && green < red * 0.42 && blue < red * 0.42) return RED;
  return green > 80 && green > red * 1.25 && green > blue * 1.25 ? GREEN : 0;
}
