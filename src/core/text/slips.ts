/** A folded word with the spellings that sound alike made one: ż and rz, ó and u, h and ch, i and j, doubled letters. */
export function soundOf(key: string): string {
  return key
    .replace(/rz|(?<=[ptk])sz/g, "z")
    .replaceAll("ch", "h")
    .replaceAll("u", "o")
    .replaceAll("j", "i")
    .replace(/(.)\1/g, "$1");
}

/** The letters of a word as bits, to rule out most candidates before counting slips. */
export function letterBits(word: string): number {
  let bits = 0;
  for (let place = 0; place < word.length; place++) bits |= 1 << (word.charCodeAt(place) % 32);
  return bits;
}

export function hasMoreBits(bits: number, most: number): boolean {
  let rest = bits;
  for (let count = 0; count < most; count++) rest &= rest - 1;
  return rest !== 0;
}

/**
 * For each beginning of `text`, from the empty one to the whole, how many slips part it from `word`. A slip is a letter
 * added, dropped or replaced, or two neighbours swapped, which a thumb does often and plain Levenshtein counts twice.
 */
export function slipsToBeginnings(word: string, text: string): number[] {
  let older: number[] = [];
  let previous: number[] = [];
  for (let column = 0; column <= text.length; column++) previous.push(column);
  for (let row = 1; row <= word.length; row++) {
    const current = [row];
    for (let column = 1; column <= text.length; column++) {
      const swapped = row > 1 && word[row - 1] === text[column - 2] && word[row - 2] === text[column - 1];
      current.push(
        Math.min(
          (previous[column] ?? 0) + 1,
          (current[column - 1] ?? 0) + 1,
          (previous[column - 1] ?? 0) + (word[row - 1] === text[column - 1] ? 0 : 1),
          swapped ? (older[column - 2] ?? 0) + 1 : row + column,
        ),
      );
    }
    [older, previous] = [previous, current];
  }
  return previous;
}

export function slipsBetween(word: string, text: string): number {
  return slipsToBeginnings(word, text)[text.length] ?? 0;
}
