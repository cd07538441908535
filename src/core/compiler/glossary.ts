import * as z from "zod";
import type { Term } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import type { Vocabulary } from "#core/model/pack.ts";
import { compact } from "./collections.ts";
import type { GameFile } from "./game-files.ts";
import { idSchema, uniqueEntries } from "./ids.ts";
import { checkRuleId } from "./link-targets.ts";
import type { MarkedTerm } from "./mark-terms.ts";
import type { Names } from "./names.ts";
import { readYaml } from "./yaml/read-yaml.ts";
import { pickList, textSchema, wordListsSchema, wordPicker, wordsSchema } from "./yaml/words.ts";

const entrySchema = z.strictObject({
  /** Unique within the glossary. */
  id: idSchema,
  /** The term as the glossary lists it. */
  term: wordsSchema,
  /** These are recognised in rules only in this exact letter case. */
  abbreviations: wordListsSchema.optional(),
  /** Plain text, shown on a tap. An entry without one only groups words for search. */
  definition: wordsSchema.optional(),
  /** Why the entry is our reconstruction and not the source's word. */
  reconstructed: wordsSchema.optional(),
  /** Inflected forms, which are recognised in rules like the term itself. */
  forms: wordListsSchema.optional(),
  /** Other words for the same thing. They serve search only, in both languages at once. */
  synonyms: wordListsSchema.optional(),
  /** The id of the rule that defines the term. */
  rule: textSchema.optional(),
});

export type GlossaryEntry = z.infer<typeof entrySchema>;

export interface Glossary {
  terms: Term[];
  marked: MarkedTerm[];
  vocabulary: Vocabulary["terms"];
}

export function readGlossary(file: GameFile | undefined, rules: Names): GlossaryEntry[] {
  if (!file) return [];
  const { value = [], lineOf } = readYaml(file, z.array(entrySchema), { empty: [] });
  return uniqueEntries(value, lineOf, file.report).map((entry) =>
    entry.rule === undefined || checkRuleId(entry.rule, rules, lineOf(entry.index, "rule"), file.report)
      ? entry
      : { ...entry, rule: undefined },
  );
}

export function glossaryIn(language: Language, gameLanguage: Language, entries: GlossaryEntry[]): Glossary {
  const pick = wordPicker(language, gameLanguage);
  const pickOriginal = wordPicker(gameLanguage, gameLanguage);
  const glossary: Glossary = { terms: [], marked: [], vocabulary: [] };
  for (const entry of entries) {
    const { id, rule } = entry;
    const term = pick(entry.term);
    const ownAbbreviations = pickList(entry.abbreviations, language);
    const names = [...new Set([term, ...ownAbbreviations, ...pickList(entry.synonyms, language)])];
    glossary.vocabulary.push(compact({ id, names, rule }));
    if (entry.definition === undefined) continue;

    // The book on the table prints the original's abbreviations, whatever language the reader has chosen.
    const abbreviations = [...new Set([...ownAbbreviations, ...pickList(entry.abbreviations, gameLanguage)])];
    const original = pickOriginal(entry.term);
    glossary.marked.push({ id, rule, abbreviations, phrases: [term, ...pickList(entry.forms, language)] });
    glossary.terms.push(
      compact({
        id,
        term,
        abbreviations,
        definition: pick(entry.definition),
        original: original === term ? undefined : original,
        reconstructed: pick(entry.reconstructed),
        rule,
      }),
    );
  }
  return glossary;
}
