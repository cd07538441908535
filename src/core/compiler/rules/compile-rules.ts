import { compact, unlessEmpty } from "#core/compiler/collections.ts";
import { contentHash } from "#core/compiler/content-hash.ts";
import type { RuleSource } from "#core/compiler/game-files.ts";
import type { LinkTargets } from "#core/compiler/link-targets.ts";
import type { TermMarker } from "#core/compiler/mark-terms.ts";
import { nameGaps } from "#core/compiler/name-gaps.ts";
import { type JoinedDocument, joinDocuments, type RuleJoining } from "#core/join/join-documents.ts";
import { isWording } from "#core/join/splice.ts";
import { byPrecedence } from "#core/model/errata.ts";
import type { Language } from "#core/model/language.ts";
import type { Vocabulary } from "#core/model/pack.ts";
import { plainText, withoutDiagrams, wordlessFacts } from "#core/model/passages.ts";
import type { Change, Rule } from "#core/model/rule.ts";
import type { Block } from "#core/model/tree.ts";
import { withBacklinks } from "./backlinks.ts";
import { checkTranslation, type Version } from "./check-translation.ts";
import type { PlacedRule } from "./place-rules.ts";
import { readTranslation } from "./rule-file.ts";
import { type ParsedRuleText, parseRuleText } from "./rule-text.ts";

/** A rule in its document's own language. */
export interface Original extends Version {
  place: PlacedRule;
  /** Its text before the gaps without a name got one. */
  written: ParsedRuleText;
  revision: string;
  /** What the game's other documents do to it. */
  joining?: RuleJoining;
  /** Errata or rulings that prevail over its document speak of it, or of the rule that it amends. */
  isOverruled?: boolean;
}

export function compileOriginal(place: PlacedRule, targets: LinkTargets): Original {
  const parsed = parseRuleText(place.file, place.document.language, place, targets);
  const text = { ...parsed, body: nameGaps(parsed.body, place.id) };
  return {
    language: place.document.language,
    file: place.file,
    text,
    written: parsed,
    place,
    revision: revisionOf(text.body),
  };
}

function revisionOf(body: Block[]): string {
  return contentHash([plainText(body).replace(/\s+/g, " "), ...wordlessFacts(body)].join("\n"));
}

function overruledFinder(
  originals: Original[],
  documents: JoinedDocument[],
  joinings: Map<string, RuleJoining>,
): (original: Original) => boolean {
  const ranks = new Map(byPrecedence(documents).map(({ id }, rank) => [id, rank]));
  const rankOf = ({ place }: Original): number => ranks.get(place.document.id) ?? 0;
  const targetsOf = ({ place }: Original): string[] => {
    const entry = joinings.get(place.id)?.entry;
    return entry && entry.state !== "present" ? entry.rules : [];
  };
  const lastWord = new Map<string, number>();
  for (const original of originals) {
    for (const id of targetsOf(original)) lastWord.set(id, Math.max(lastWord.get(id) ?? 0, rankOf(original)));
  }
  return (original) =>
    [original.place.id, ...targetsOf(original)].some((id) => (lastWord.get(id) ?? 0) > rankOf(original));
}

/** Joins the rules in their own languages, so that every pack of the game has the same wording in force. */
export function joinOriginals(originals: Original[], documents: JoinedDocument[]): Original[] {
  const rules = originals.map(({ place: { id, sections, document, file }, text }) => {
    const { title, pages, printedPages } = file.fields;
    return {
      id,
      title,
      sections,
      document: document.id,
      pages,
      printedPages,
      body: withoutDiagrams(text.body),
      changes: unlessEmpty(text.changes),
    };
  });
  const joinings = joinDocuments(documents, rules);
  const isOverruled = overruledFinder(originals, documents, joinings);
  return originals.map((original) => {
    const joining = joinings.get(original.place.id);
    if (!joining) return original;
    const revision = joining.body ? revisionOf(joining.body) : original.revision;
    return { ...original, joining, revision, isOverruled: isOverruled(original) };
  });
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
    const { body, change, beside, entry } = original.joining ?? {};
    const translation = translate(original, language, files.get(id), targets);
    // A translation still has the wording that the errata withdrew.
    const version = body ? original : (translation ?? original);
    const changes = version.text.changes.map((own, place) => withFacts(own, original.text.changes[place]));
    // The changes of an applied entry are its rule's now.
    const isTakenIn = entry?.text !== undefined;
    const ownKind = isTakenIn ? undefined : (erratum ?? (original.text.changes.length > 0 ? "changed" : undefined));
    // Errata can outdate a diagram without repeating any of its figures, so none outlives them.
    const ownBody = original.isOverruled ? withoutDiagrams(version.text.body) : version.text.body;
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
      erratum: change ? (body?.some(isWording) ? "changed" : "removed") : ownKind,
      unmarkedChanges: unmarkedChanges || undefined,
      language: version.language === language ? undefined : version.language,
      body: markers[version.language](body ?? ownBody, id),
      changes: isTakenIn ? undefined : unlessEmpty(change ? [...changes, change] : changes),
      history: unlessEmpty(version.text.history),
      beside,
      entry,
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
  const translation = { language, file, text: parseRuleText(file, language, original.place, targets) };
  checkTranslation({ ...original, text: original.written }, translation);
  const body = nameGaps(translation.text.body, original.place.id, original.text.body);
  return { ...translation, text: { ...translation.text, body } };
}

/** Dates and editions stand once, so a translation need not repeat them. It may word an edition's name its own way. */
function withFacts(change: Change, original: Change | undefined): Change {
  const wordings = change.wordings.map(({ edition, date, text }, place) => {
    const facts = original?.wordings[place];
    return compact({ edition: edition ?? facts?.edition, date: facts?.date ?? date, text });
  });
  return compact({ wordings, figure: change.figure ?? original?.figure });
}
