import { compact, unlessEmpty } from "#core/compiler/collections.ts";
import { contentHash } from "#core/compiler/content-hash.ts";
import type { RuleSource } from "#core/compiler/game-files.ts";
import type { LinkTargets } from "#core/compiler/link-targets.ts";
import type { TermMarker } from "#core/compiler/mark-terms.ts";
import type { Language } from "#core/model/language.ts";
import type { Vocabulary } from "#core/model/pack.ts";
import { plainText, wordlessFacts } from "#core/model/passages.ts";
import type { Change, Rule } from "#core/model/rule.ts";
import { withBacklinks } from "./backlinks.ts";
import { checkTranslation, type Version } from "./check-translation.ts";
import type { PlacedRule } from "./place-rules.ts";
import { readTranslation } from "./rule-file.ts";
import { parseRuleText } from "./rule-text.ts";

/** A rule in its document's own language. */
export interface Original extends Version {
  place: PlacedRule;
  revision: string;
}

export function compileOriginal(place: PlacedRule, targets: LinkTargets): Original {
  const text = parseRuleText(place.file, place, targets);
  const revision = contentHash([plainText(text.body).replace(/\s+/g, " "), ...wordlessFacts(text.body)].join("\n"));
  return { language: place.document.language, file: place.file, text, place, revision };
}

/** `files` are all the rules' files in `language`, originals and translations alike. */
export function rulesIn(
  language: Language,
  originals: Original[],
  files: Map<string, RuleSource>,
  targets: LinkTargets,
  markers: Record<Language, TermMarker>,
): { rules: Rule[]; vocabulary: Vocabulary["rules"] } {
  const vocabulary: Vocabulary["rules"] = [];
  const rules = originals.map((original): Rule => {
    const { id, sections, document, chapter, level, twins } = original.place;
    const { erratum, unmarkedChanges, pages, printedPages, boxes } = original.place.file.fields;
    const version = translate(original, language, files.get(id), targets) ?? original;
    const { title, aliases, questions } = version.file.fields;
    vocabulary.push({ id, aliases, questions });
    return compact({
      id,
      title,
      sections,
      document: document.id,
      pages: unlessEmpty(pages),
      printedPages: unlessEmpty(printedPages),
      boxes: unlessEmpty(boxes),
      chapter,
      level,
      twins,
      erratum: erratum ?? (original.text.changes.length > 0 ? "changed" : undefined),
      unmarkedChanges: unmarkedChanges || undefined,
      language: version.language === language ? undefined : version.language,
      body: markers[version.language](version.text.body, id),
      changes: unlessEmpty(
        version.text.changes.map((change, place) => withFacts(change, original.text.changes[place])),
      ),
      history: unlessEmpty(version.text.history),
      revision: original.revision,
    });
  });
  return { rules: withBacklinks(rules), vocabulary };
}

function translate(
  original: Original,
  language: Language,
  source: RuleSource | undefined,
  targets: LinkTargets,
): Version | undefined {
  if (language === original.language || source?.document !== original.file.document) return undefined;
  const file = readTranslation(original.place.id, source);
  if (!file.markdown) return undefined;
  const translation = { language, file, text: parseRuleText(file, original.place, targets) };
  checkTranslation(original, translation);
  return translation;
}

/** Dates and editions stand once, so a translation need not repeat them. It may word an edition's name its own way. */
function withFacts(change: Change, original: Change | undefined): Change {
  const wordings = change.wordings.map(({ edition, date, text }, place) => {
    const facts = original?.wordings[place];
    return compact({ edition: edition ?? facts?.edition, date: facts?.date ?? date, text });
  });
  return compact({ wordings, figure: change.figure ?? original?.figure });
}
