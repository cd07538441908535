/** One line of a Hunspell affix file: words that carry `flag` and fit `condition` trade `strip` for `add`. */
export interface Affix {
  flag: string;
  strip: string;
  add: string;
  condition: RegExp;
}

export interface Affixes {
  prefixes: Affix[];
  suffixes: Affix[];
}

/** Reads what the Polish dictionary uses of the format: one-letter flags, and no affix upon an affix. */
export function readAffixes(text: string): Affixes {
  const affixes: Affixes = { prefixes: [], suffixes: [] };
  for (const line of text.split("\n")) {
    const [kind, flag = "", strip = "", add = "", condition] = line.trim().split(/\s+/);
    // A group's heading has no condition.
    if (condition === undefined) continue;
    const letters = { flag, strip: strip === "0" ? "" : strip, add: add === "0" ? "" : add };
    if (kind === "PFX") affixes.prefixes.push({ ...letters, condition: new RegExp(`^${condition}`) });
    if (kind === "SFX") affixes.suffixes.push({ ...letters, condition: new RegExp(`${condition}$`) });
  }
  return affixes;
}
