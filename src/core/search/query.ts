import { isFigureKey, type KeyedWord, keyedWordsOf, letterKey } from "#core/text/notation.ts";
import { isIgnored, isWeak, withoutQuestionFrames } from "#core/text/stop-words.ts";
import type { FullText } from "./full-text.ts";
import type { GameIndex } from "./game-index.ts";
import { wordsNaming } from "./game-names.ts";
import type { SearchLexicon } from "./lexicon.ts";
import { addReadings, queryReadingsOf, type Readings } from "./readings.ts";
import type { TermId } from "./search-index.ts";
import { TRUST, WORD } from "./weights.ts";

/** Of a pasted paragraph, only so many words are read. */
const MOST_WORDS = 16;
const LONGEST_WORD = 40;
const SHORTEST_PART = 3;
/** The general vocabulary is not asked about a reading that is less sure than this. */
const LEAST_FOR_GENERAL = 0.7;
/** A word of the game's name that more of its rules have is one of its terms too. */
const MOST_RULES_FOR_NAME = 0.1;

export interface QueryWord {
  key: string;
  typed: string;
  readings: Readings;
  /** Its share of the query: rare words have more. The shares add up to 1. */
  share: number;
  /** How much a rule that lacks it misses. A word that no rule has is as important as the rarest. */
  importance: number;
  weak: boolean;
  /** The rules have it only as another word: corrected, of its family, or of like meaning. */
  isGuessed: boolean;
  /** For each rule, the trust of the best reading that it has, and how much it is about that reading. */
  trusts: Float32Array;
  strengths: Float32Array;
}

export interface Query {
  words: QueryWord[];
  /** The words that say what is sought, also those that no rule has. */
  telling: QueryWord[];
  /** The groups of synonyms that the query names, each with the share of the query that names it. */
  groups: Map<TermId, number>;
  /** From 0 to 1: a word that the game knows counts whole, and one that had to be guessed at counts half. */
  understood: number;
}

/** "strefakontroli" is two words that lost their space. */
function partsOf(key: string, lexicon: SearchLexicon): string[] {
  const isForm = (part: string): boolean => lexicon.withForm(part).length > 0;
  if (isFigureKey(key) || isForm(key) || lexicon.beginningWith(key).length > 0) return [key];
  for (let cut = SHORTEST_PART; cut <= key.length - SHORTEST_PART - 1; cut++) {
    const parts = [key.slice(0, cut), key.slice(cut)];
    if (parts.every(isForm) && lexicon.near(key, 1, false).length === 0) return parts;
  }
  return [key];
}

function isStrayLetter(key: string, lexicon: SearchLexicon): boolean {
  return key.length === 1 && !isFigureKey(key) && lexicon.withForm(key).length === 0;
}

/** A letter that is otherwise ignored is a name when typed as a capital, or after a word that it follows in the rules. */
function withLetterNames(words: KeyedWord[], { lexicon, lettered }: GameIndex): KeyedWord[] {
  return words.map((word, place) => {
    const [letter = "", sign] = word.key;
    if (!isIgnored(letter) || (sign !== undefined && word.key !== letterKey(letter))) return word;
    const names = lexicon.withForm(letterKey(letter));
    const before = lexicon.withForm(words[place - 1]?.key ?? "?");
    const follows = lettered.some(([first = -1, second = -1]) => before.includes(first) && names.includes(second));
    // The English "I" is a capital wherever it stands.
    const isCapital = sign !== undefined && letter !== "i" && names.length > 0;
    return { ...word, key: follows || isCapital ? letterKey(letter) : letter };
  });
}

type ReadWord = Pick<QueryWord, "key" | "typed" | "readings" | "isGuessed">;

function weigh(word: ReadWord, namesGame: boolean, fullText: FullText): QueryWord {
  const { key, readings } = word;
  const trusts = new Float32Array(fullText.ruleCount);
  const strengths = new Float32Array(fullText.ruleCount);
  let best = 0;
  for (const [term, trust] of readings) {
    const mentions = fullText.mentionsOf(term);
    if (mentions.rules.length > 0) best = Math.max(best, trust);
    for (let place = 0; place < mentions.rules.length; place++) {
      const rule = mentions.rules[place] ?? 0;
      trusts[rule] = Math.max(trusts[rule] ?? 0, trust);
      strengths[rule] = Math.max(strengths[rule] ?? 0, trust * (mentions.strengths[place] ?? 0));
    }
  }
  let frequency = 0;
  for (const trust of trusts) if (trust > 0) frequency += (trust / best) * (trust / best);
  const weak = isWeak(key) || (namesGame && frequency <= MOST_RULES_FOR_NAME * fullText.ruleCount);
  const kind = weak ? WORD.weak : isFigureKey(key) ? WORD.number : 1;
  const importance = kind * (WORD.floor + fullText.rarity(frequency));
  return { ...word, share: best * importance, importance, weak, trusts, strengths };
}

function certaintyOf({ isGuessed, share }: QueryWord): number {
  if (share === 0) return 0;
  return isGuessed ? 0.5 : 1;
}

/** Works out what each word of a query may mean in this game, and how much it tells. */
export function readQuery(text: string, game: GameIndex): Query {
  const { lexicon, synonyms, fullText } = game;
  const question = withoutQuestionFrames(text);
  const written = withLetterNames(keyedWordsOf(question), game);
  const all = written.map(({ key }) => key.slice(0, LONGEST_WORD));
  const spellings = new Map(written.map((word, place) => [all[place], word.text.slice(0, LONGEST_WORD)]));
  const naming = wordsNaming(game.text.game, question).map((word) => word.text);
  // The first letter of a next word could begin anything, and would only shuffle the results.
  const hasStray = all.length > 1 && isStrayLetter(all.at(-1) ?? "", lexicon);
  if (hasStray) all.pop();
  const telling = all.filter((key) => !isIgnored(key));
  // "ma" alone is on its way to "marsz".
  const typed = telling.length > 0 ? telling.slice(0, MOST_WORDS) : all.slice(-1);
  const isLastOpen = !hasStray && typed.at(-1) === all.at(-1) && !/[\s?!.]$/.test(text);
  // Finished, a question's opening would match nothing, and the results would blink out until its next word.
  const unfinished = isLastOpen || (telling.length === 0 && !/[?!.]\s*$/.test(text));
  const keys = typed.flatMap((key) => partsOf(key, lexicon));
  const read = keys.map((key, place) => ({
    key,
    typed: spellings.get(key) ?? key,
    ...queryReadingsOf(key, unfinished && place === keys.length - 1, lexicon, fullText),
  }));
  const readings = read.map((word) => word.readings);

  // "nie zdany" is one word that gained a space.
  keys.forEach((key, place) => {
    const joined = place > 0 && !isFigureKey(key) ? lexicon.withForm(keys[place - 1] + key) : [];
    for (const part of joined.length > 0 ? read.slice(place - 1, place + 1) : []) {
      addReadings(part.readings, joined, 1);
      part.isGuessed = false;
    }
  });

  const spans = synonyms.spansIn(readings.map((own) => [...own.keys()])).map((span) => {
    const trusts = span.name.map((term, offset) => readings[span.start + offset]?.get(term) ?? 0);
    return { ...span, end: span.start + span.name.length, trust: Math.min(...trusts) };
  });
  for (const { group, start, end, trust } of spans) {
    const { names = [], isGeneral } = game.entryOf(group) ?? {};
    for (const word of read.slice(start, end)) {
      if (!isGeneral) {
        addReadings(word.readings, [group], trust * TRUST.synonym);
        if (trust >= TRUST.completion && fullText.frequencyOf(group) > 0) word.isGuessed = false;
      } else if (trust >= LEAST_FOR_GENERAL) {
        const isCertain = word.isGuessed || end - start > 1 || isFigureKey(word.key);
        const alike = [group, ...names.filter(({ length }) => length === 1).flat()];
        addReadings(word.readings, alike, trust * (isCertain ? TRUST.generalForUnknown : TRUST.general));
      }
    }
  }

  const words = read.map((word) => weigh(word, naming.includes(word.typed), fullText));
  const total = words.reduce((sum, word) => sum + word.share, 0) || 1;
  const onlyWeak = words.every((word) => word.weak);
  for (const word of words) Object.assign(word, { share: word.share / total, weak: word.weak && !onlyWeak });

  const groups = new Map<TermId, number>();
  for (const { group, start, end, trust } of spans) {
    if (game.entryOf(group)?.isGeneral) continue;
    const share = trust * words.slice(start, end).reduce((sum, word) => sum + word.share, 0);
    groups.set(group, Math.max(groups.get(group) ?? 0, share));
  }
  const strong = words.filter((word) => !word.weak);
  const understood = strong.reduce((sum, word) => sum + certaintyOf(word), 0) / (strong.length || 1);
  return {
    words: words.filter((word) => word.share > 0),
    telling: telling.length > 0 ? strong : [],
    groups,
    understood,
  };
}
