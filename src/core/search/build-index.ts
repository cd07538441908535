import { isAbsorbed } from "#core/model/errata.ts";
import { LANGUAGES, type Language } from "#core/model/language.ts";
import type { CompiledLanguage } from "#core/model/pack.ts";
import { inlineText, passagesOf } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { groupBy } from "#core/text/group.ts";
import type { Lemmatiser } from "#core/text/lemmatiser.ts";
import { keyedWordsOf, letterKey } from "#core/text/notation.ts";
import { isIgnored, withoutQuestionFrames } from "#core/text/stop-words.ts";
import { isIllustration } from "./asides.ts";
import { indexEntriesIn, indexedNames, namePairsIn } from "./book-terms.ts";
import { buildLexicon } from "./build-lexicon.ts";
import { generalGroupsFor } from "./general-vocabulary.ts";
import { INDEX_FORMAT, type Phrase, type SearchIndex, type TermId } from "./search-index.ts";
import { Synonyms } from "./synonyms.ts";

/** How many mentions a word counts as, by where it stands. */
const MENTIONS = { title: 4, alias: 2, question: 1, text: 1, illustration: 0.5, place: 1 };

interface IndexedWords {
  language: Language;
  words: string[];
}

interface RuleLine extends IndexedWords {
  rule: string;
  field: keyof typeof MENTIONS;
}

function lineOf(text: string, language: Language): IndexedWords {
  const words = keyedWordsOf(withoutQuestionFrames(text.normalize("NFC"))).filter(({ key }) => !isIgnored(key));
  // The dictionary needs a word's diacritics, and notation is known by its key.
  return { language, words: words.map(({ text, key }) => (/^[a-z]+$/.test(key) ? text.toLowerCase() : key)) };
}

/** An untranslated rule is left to the language that it is written in, when that is given. */
function ruleLines({ text, vocabulary }: CompiledLanguage, given: Language[]): RuleLine[] {
  const unseen = new Map(vocabulary.rules.map((rule) => [rule.id, rule]));
  const indexed = indexedNames(text.rules);
  const titleOf = (places: { id: string; title: string }[], id?: string): string[] =>
    places.length > 1 ? places.filter((place) => place.id === id).map((place) => place.title) : [];
  const linesOf = (rule: Rule): RuleLine[] => {
    const lines = (field: RuleLine["field"], texts: string[] = []): RuleLine[] =>
      texts.map((words) => ({ ...lineOf(words, rule.language ?? text.language), rule: rule.id, field }));
    // An index's words count for the rules that it points to, and not for itself.
    const passages = indexEntriesIn(rule).length > 0 ? [] : passagesOf(rule.body);
    const byKind = groupBy(passages, (passage) => isIllustration(rule, passage));
    const cells = (kind: boolean): string[] => (byKind.get(kind) ?? []).flatMap(({ cells }) => cells.map(inlineText));
    return [
      // An entry without a heading is titled by its instruction, which may quote the withdrawn words.
      ...lines("title", rule.entry?.text ? [] : [rule.title]),
      ...lines("alias", unseen.get(rule.id)?.aliases),
      ...lines("question", unseen.get(rule.id)?.questions),
      ...lines("alias", indexed.get(rule.id)),
      ...lines("text", cells(false)),
      ...lines("illustration", cells(true)),
      ...lines("place", [...titleOf(text.game.chapters, rule.chapter), ...titleOf(text.game.levels, rule.level)]),
    ];
  };
  return text.rules
    .filter((rule) => !isAbsorbed(rule) && (!rule.language || !given.includes(rule.language)))
    .flatMap(linesOf);
}

function distinctWords(lines: IndexedWords[]): Map<Language, Set<string>> {
  const byLanguage = [...groupBy(lines, (line) => line.language)];
  return new Map(byLanguage.map(([language, own]) => [language, new Set(own.flatMap((line) => line.words))]));
}

function postingsOf(mentions: Map<TermId, number>[], termCount: number): SearchIndex["postings"] {
  const steps = Array.from({ length: termCount }, (): number[] => []);
  const counts = Array.from({ length: termCount }, (): number[] => []);
  const lastRule = new Map<TermId, number>();
  mentions.forEach((terms, rule) => {
    for (const [term, count] of terms) {
      steps[term]?.push(rule - (lastRule.get(term) ?? 0));
      counts[term]?.push(count);
      lastRule.set(term, rule);
    }
  });
  return { steps, counts };
}

/** Every language has the same rules in the same order, so one index serves them all, and the words of any find a rule. */
export function buildIndex(languages: CompiledLanguage[], lemmatiser: Lemmatiser): SearchIndex {
  const rules = languages[0]?.text.rules ?? [];
  const given = languages.map(({ text }) => text.language);
  const lines = languages.flatMap((compiled) => ruleLines(compiled, given));
  const entries = languages.flatMap(({ text, vocabulary }) =>
    vocabulary.terms.map((term) => ({ ...term, lines: term.names.map((name) => lineOf(name, text.language)) })),
  );
  const pairs = languages.flatMap(({ text }) =>
    namePairsIn(text.rules.filter((rule) => !rule.language)).map((pair) =>
      pair.map((name) => lineOf(name, text.language)),
    ),
  );
  const gameLines = [...lines, ...entries.flatMap((entry) => entry.lines), ...pairs.flat()];
  const general = generalGroupsFor(distinctWords(gameLines)).map((group) =>
    LANGUAGES.flatMap((own) => group[own].map((name) => lineOf(name, own))),
  );
  const lexicon = buildLexicon(distinctWords([...gameLines, ...general.flat()]), lemmatiser);

  const phraseOf = (line: IndexedWords): Phrase =>
    line.words.flatMap((word) => lexicon.terms.get(line.language)?.get(word) ?? []);
  const phrasesOf = (some: IndexedWords[]): Phrase[] =>
    [...new Map(some.map(phraseOf).map((phrase) => [phrase.join(), phrase])).values()].filter(
      ({ length }) => length > 0,
    );

  const glossary = [...groupBy(entries, (entry) => entry.id)].map(([id, versions]) => ({
    id,
    names: phrasesOf(versions.flatMap((version) => version.lines)),
    ...(versions[0]?.rule && { rule: versions[0].rule }),
  }));
  const groups: SearchIndex["synonyms"] = [
    ...glossary,
    ...pairs.map((pair) => ({ names: phrasesOf(pair) })),
    ...general.map((names) => ({ names: phrasesOf(names), isGeneral: true as const })),
  ];
  const lettered = phrasesOf(
    lines.flatMap(({ language, words }) =>
      words.flatMap((word, place) =>
        place > 0 && word === letterKey(word.charAt(0)) ? [{ language, words: words.slice(place - 1, place + 1) }] : [],
      ),
    ),
  );
  const synonyms = new Synonyms(groups, lexicon.size);

  const linesByRule = groupBy(lines, (line) => line.rule);
  const ownLines = rules.map((rule) => linesByRule.get(rule.id) ?? []);
  const names = ownLines.map((own) => {
    const phrases = (field: RuleLine["field"]): Phrase[] => phrasesOf(own.filter((line) => line.field === field));
    return { titles: phrases("title"), aliases: phrases("alias"), questions: phrases("question") };
  });
  const mentions = ownLines.map((own) => {
    const counts = new Map<TermId, number>();
    for (const line of own) {
      const terms = synonyms.tag(phraseOf(line).map((term) => [term])).flat();
      for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + MENTIONS[line.field]);
    }
    return counts;
  });

  const postings = postingsOf(mentions, lexicon.size + groups.length);
  return { format: INDEX_FORMAT, lexicon: lexicon.stored, synonyms: groups, lettered, names, postings };
}
