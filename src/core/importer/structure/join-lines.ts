import { breaksOff, endsSentence, type SourceLine, startsLower } from "#core/importer/line.ts";
import { concat, type Styled, slice, styled } from "#core/importer/styled.ts";

const ABBREVIATION = /(?:^|[ (])(?:np|tzn|tzw|tj|ww|zob|por|pkt|str|rozdz|maks|min|ok|m\.in|e\.g|i\.e|cf|vs)\.$/;

/** Whether a line carries on the paragraph above it. Copied text has empty lines inside sentences, too. */
export function continues(above: SourceLine, line: SourceLine): boolean {
  const end = above.text.slice(-12);
  if (above.role || line.role || !/[\p{L}\d]/u.test(above.text) || /^[-–—]$/.test(line.text)) return false;
  if (ABBREVIATION.test(end)) return true;
  if (startsLower(line.text)) return line.gap === 0 || !/[.!?]$/.test(end);
  if (endsSentence(end)) return line.gap === 0 && above.full && !/[?:]$/.test(end);
  if (/(?:,| [aiouwz]|\p{L}[-\u00AD])$/u.test(end)) return line.gap === 0 || above.full;
  if (line.gap === 0) return above.full;
  return breaksOff(above) && (line.full || endsSentence(line.text));
}

/** Whether the hyphen between two parts of a word, both in lower case, is the word's own. */
type KeepsHyphen = (stem: string, ending: string) => boolean;

/** Tells a word's own hyphen from the margin's by how the rest of the document writes the word and its parts. */
export function hyphenKeeper(lines: SourceLine[]): KeepsHyphen {
  const broken = lines.flatMap(({ text }, index) => {
    const stem = text.endsWith("-") ? /(?<!\p{L})\p{L}+(?=-$)/u.exec(text.slice(-40))?.[0] : undefined;
    const ending = stem && /^\p{L}+/u.exec(lines[index + 1]?.text ?? "")?.[0];
    return stem && ending ? [(stem + ending).toLowerCase()] : [];
  });
  if (broken.length === 0) return () => false;
  const text = lines
    .map((line) => line.text)
    .join("\n")
    .toLowerCase()
    .replace(/(?<!\p{L})\p{L}+[-\u00AD]\n\p{L}+/gu, "");
  const words = new Set(text.match(/\p{L}+/gu));
  const pairs = [...text.matchAll(/(?<!\p{L})(\p{L}+)-(?=(\p{L}+))/gu)];
  const compounds = new Set(pairs.map(([, stem, ending]) => `${stem}-${ending}`));
  const stems = new Set(pairs.map(([, stem]) => stem));
  const breaksWords = broken.filter((word) => words.has(word)).length * 4 > broken.length;
  return (stem, ending) => {
    if (compounds.has(`${stem}-${ending}`)) return true;
    if (words.has(stem + ending) || ending.length < 3 || !words.has(ending)) return false;
    return stem.length > 2 && (breaksWords ? stems.has(stem) && ending.length > 3 : words.has(stem));
  };
}

export function joinLines(lines: Styled[], keepsHyphen: KeepsHyphen = () => false): Styled {
  return concat(
    lines.flatMap((line, index) => {
      const next = lines[index + 1]?.text;
      if (line.text.endsWith("\u00AD")) return [slice(line, 0, -1)];
      if (next === undefined || line.text === "") return [line];
      const end = line.text.slice(-40);
      if (/\d[-–]$/.test(end) && /^\d/.test(next)) return [line];
      const stem = end.endsWith("-") ? /\p{L}+-$/u.exec(end)?.[0] : undefined;
      // "krótko- i dalekodystansowa" leaves its hyphen hanging on purpose.
      if (!stem || /^(?:i|lub|oraz|albo|and|or) /.test(next)) return [line, styled(" ")];
      // Polish repeats a word's own hyphen on the next line.
      if (/^-\p{L}/u.test(next)) return [slice(line, 0, -1)];
      const ending = /^\p{L}+/u.exec(next)?.[0] ?? "";
      const sameCase = startsLower(ending) || (stem + ending === (stem + ending).toUpperCase() && ending !== "");
      // "hand-to-hand" is broken at its own hyphens.
      const isChain =
        /\p{L}-(?:to|of|by|the|a|in|and|on)-$/u.test(end) || /^(?:to|of|by|the|a|in|and|on)-\p{L}/u.test(next);
      const isOwn = isChain || keepsHyphen(stem.slice(0, -1).toLowerCase(), ending.toLowerCase());
      return [sameCase && !isOwn ? slice(line, 0, -1) : line];
    }),
  );
}
