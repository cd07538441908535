import type { RepairResult } from "#core/importer/import-document.ts";
import { groupBy } from "#core/text/group.ts";
import { choose } from "./choose.ts";
import { evidenceIn } from "./evidence.ts";
import { doubtfulFigures } from "./figures.ts";
import { fitOf } from "./grammar.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Part, type PrintedWord, printedWords } from "./printed-words.ts";
import type { WordReading } from "./readings.ts";
import { isInDamagedPolish, type JudgedWord, looksForeign, neighboursOf } from "./surroundings.ts";
import { isUpperCase, type Verdict, verdictOn } from "./suspects.ts";

interface Edit extends Part {
  to: string;
}

const MOST_COST_OF_A_NAME = 2.5;
const LONGEST_CHANCE_MATCH = 8;

function judgedWords(lines: string[], lexicon: Lexicon): JudgedWord[] {
  const verdicts = new Map<string, Verdict>();
  return printedWords(lines).map((word) => {
    if (word.isScrap) return { ...word, verdict: { kind: "exempt" } };
    const verdict = verdicts.get(word.text) ?? verdictOn(word.text, lexicon);
    verdicts.set(word.text, verdict);
    return { ...word, verdict };
  });
}

function editsOf({ text, parts }: PrintedWord, { word, places }: WordReading): Edit[] {
  const capital = /^\p{Lu}/u.test(text) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
  const cased = isUpperCase(text) ? word.toUpperCase() : capital;
  let end = 0;
  const edits = parts.map((part) => {
    end += part.text.length;
    return { ...part, to: cased.slice(places[end - part.text.length], places[end]) };
  });
  return edits.some(({ to }) => to === "") ? [] : edits.filter(({ text, to }) => to !== text);
}

function edited(line: string, edits: Edit[] = []): string {
  let end = 0;
  const pieces = edits.map(({ text, column, to }) => {
    const piece = line.slice(end, column) + to;
    end = column + text.length;
    return piece;
  });
  return pieces.join("") + line.slice(end);
}

/** Restores the Polish words of OCR made without Polish, and points out figures that may be misread. */
export function repairText(text: string, lexicon: Lexicon): RepairResult {
  const lines = text.split("\n");
  const words = judgedWords(lines, lexicon);
  const evidence = evidenceIn(words);
  for (const word of words)
    if (word.verdict.kind === "suspect") word.guess = choose(word.verdict.readings, evidence(word.text));

  const edits = words.flatMap((word, at) => {
    if (word.verdict.kind !== "suspect" || !isInDamagedPolish(words, at)) return [];
    const neighbours = neighboursOf(words, at);
    const support = evidence(word.text);
    const reading = choose(word.verdict.readings, support, (other) => fitOf(other, neighbours));
    if (!reading) return [];
    // A name or a foreign word may resemble a Polish one, so the document must have that word elsewhere.
    const mayBeName = /^\p{Lu}[A-Za-z]+$/u.test(word.text) && reading.cost > MOST_COST_OF_A_NAME;
    const mayBeChance = support(reading) === 0 && word.text.length <= LONGEST_CHANCE_MATCH;
    return mayBeChance && (mayBeName || looksForeign(words, at)) ? [] : editsOf(word, reading);
  });
  const editsByLine = groupBy(edits, ({ line }) => line);
  const repaired = lines.map((line, index) => edited(line, editsByLine.get(index + 1)));
  return {
    text: repaired.join("\n"),
    repairs: edits.map(({ line, text, to }) => ({ line, from: text, to })),
    doubtfulFigures: doubtfulFigures(repaired),
  };
}
