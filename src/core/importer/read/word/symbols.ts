import { LOWERED_DIGITS, RAISED_DIGITS } from "#core/importer/raised-digits.ts";

/** Symbol fonts keep their signs in the places of ordinary letters. These are the ones that rules use. */
const SIGNS: Record<string, Record<number, string>> = {
  symbol: {
    45: "−",
    68: "Δ",
    97: "α",
    98: "β",
    162: "′",
    163: "≤",
    165: "∞",
    167: "♣",
    168: "♦",
    169: "♥",
    170: "♠",
    171: "↔",
    172: "←",
    173: "↑",
    174: "→",
    175: "↓",
    176: "°",
    177: "±",
    178: "″",
    179: "≥",
    180: "×",
    183: "•",
    184: "÷",
    185: "≠",
    187: "≈",
    222: "⇒",
  },
  wingdings: {
    32: " ",
    74: "☺",
    76: "☹",
    78: "☠",
    108: "●",
    110: "■",
    111: "□",
    117: "◆",
    159: "•",
    167: "▪",
    168: "□",
    171: "★",
    216: "➢",
    223: "←",
    224: "→",
    225: "↑",
    226: "↓",
    231: "←",
    232: "→",
    251: "✗",
    252: "✓",
    253: "☒",
    254: "☑",
  },
};
const LOST_LETTER = "\uFFFD";
const PLAIN = "0123456789+-()";
const RAISED = `${RAISED_DIGITS}⁺⁻⁽⁾`;
const LOWERED = `${LOWERED_DIGITS}₊₋₍₎`;

export function isSymbolFont(font: string): boolean {
  return /^(?:symbol|wingdings.*|webdings)$/i.test(font);
}

/** The sign that a symbol font draws for a code, or a lost letter if it is not known. */
export function signOf(font: string, code: number): string {
  if (!isSymbolFont(font)) return code > 0 && code < 0xe000 ? String.fromCharCode(code) : LOST_LETTER;
  const name = font.toLowerCase();
  const letter = String.fromCharCode(code & 0xff);
  return SIGNS[name]?.[code & 0xff] ?? (name === "symbol" && /[ !#%&(-?[\]]/.test(letter) ? letter : LOST_LETTER);
}

/** A raised or lowered figure must not run into the number before it. */
export function shifted(text: string, direction: "superscript" | "subscript"): string {
  if (!/^[\d+()\s,-]+$/.test(text)) return text;
  return text.replace(
    /[\d+()-]/g,
    (sign) => (direction === "superscript" ? RAISED : LOWERED)[PLAIN.indexOf(sign)] ?? sign,
  );
}
