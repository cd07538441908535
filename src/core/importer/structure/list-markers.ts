export interface ListMarker {
  /** The same for all items of one list. */
  kind: string;
  /** How much of the line it takes, with the space after it. */
  length: number;
  number?: number;
}

// Private-use characters are Word's Symbol and Wingdings bullets; ¢, ® and © are what OCR makes of a bullet.
const BULLET = /^(?:[•●○◦▪■□‣∙·►▶➢✓\uE000-\uF8FF] ?|[-–—*¢®©»] )(?=\S)/;

export function listMarker(text: string): ListMarker | undefined {
  const bullet = BULLET.exec(text)?.[0];
  // "- 1 do morale" is a modifier typed with a space as often as an item, so it keeps its sign.
  if (bullet && /^[-–] \d/.test(text)) return { kind: "dash", length: 0 };
  if (bullet)
    return { kind: /^[-–—]/.test(bullet) ? "dash" : /^[○◦□]/.test(bullet) ? "ring" : "bullet", length: bullet.length };
  const numbered = /^\(?(\d{1,3})[.)] (?=\S)/.exec(text);
  if (numbered) return { kind: "number", length: numbered[0].length, number: Number(numbered[1]) };
  return /^(?:\(?(?:[a-z]|[ivx]{2,4})\)|[a-h]\.) \S/.test(text) ? { kind: "letter", length: 0 } : undefined;
}

/** In lines. A lettered line further from the last belongs to no list. */
const LONGEST_LETTERED_ITEM = 40;

/** The lines that open with "A.", "B." and so on in turn. Alone, such a letter is an initial, an answer or a Roman number. */
export function letteredItems<Line extends { text: string }>(lines: Line[]): Set<Line> {
  const items = new Set<Line>();
  let last: { line: Line; letter: number; index: number } | undefined;
  lines.forEach((line, index) => {
    if (!/^[A-Z][.)] \S/.test(line.text)) return;
    const letter = line.text.charCodeAt(0);
    if (last && letter === last.letter + 1 && index - last.index < LONGEST_LETTERED_ITEM)
      items.add(last.line).add(line);
    last = { line, letter, index };
  });
  return items;
}
