// A note's mark or an index is written in raised or lowered digits, so that it never runs into the figure before it.

export const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
export const LOWERED_DIGITS = "₀₁₂₃₄₅₆₇₈₉";

export function withDigits(text: string, digits: typeof RAISED_DIGITS | typeof LOWERED_DIGITS): string {
  return text.replace(/\d/g, (digit) => digits.charAt(Number(digit)));
}
