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
