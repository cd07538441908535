import type { Draft } from "#core/model/draft.ts";
import type { PackText } from "#core/model/pack.ts";
import { plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Attachment, Excerpt } from "#core/records/attachment.ts";
import { likenessFor } from "./evidence.ts";
import { type Fragment, fragmentsOf, joinFragments } from "./fragments.ts";
import { assignFragments, type FragmentRun, type MatchTarget, sectionAgreement } from "./segment.ts";

/** The least likeness at which a match is sure, where the sections differ, are unknown and agree. */
const SURE = [0.35, 0.25, 0.2];
/** A further passage for a rule must be this much as alike as its best one. */
const SECOND_BEST = 0.6;

export type DocumentMatch = Pick<Attachment, "title" | "language" | "marksChanges" | "excerpts">;

/** A document words a change as it stands or as it stood, so a rule's past helps to find it. */
function targetOf({ title, sections, body, changes = [] }: Rule): MatchTarget {
  const stated = body.filter((block) => block.type !== "notice" || block.kind !== "note");
  const earlier = changes.flatMap(({ wordings }) => wordings.slice(0, -1).flatMap(({ text }) => text));
  return { sections, text: `${title}\n${plainText([...stated, ...earlier])}` };
}

function sectionsOf(run: FragmentRun): string[] {
  return [...new Set(run.fragments.flatMap(({ sections }) => sections))];
}

function sureRuns(runs: FragmentRun[], targets: MatchTarget[]): FragmentRun[] {
  const likenessOf = likenessFor(targets.map(({ text }) => text));
  const scored = runs.map((run) => ({
    run,
    likeness: likenessOf(run.rule, run.fragments.map(({ text }) => text).join("\n")),
  }));
  const best = new Map<number, number>();
  for (const { run, likeness } of scored) best.set(run.rule, Math.max(likeness, best.get(run.rule) ?? 0));
  return scored
    .filter(({ run, likeness }) => {
      const agreement = sectionAgreement(targets[run.rule]?.sections ?? [], sectionsOf(run));
      return likeness >= Math.max(SURE[agreement + 1] ?? 1, SECOND_BEST * (best.get(run.rule) ?? 0));
    })
    .map(({ run }) => run);
}

function excerptsOf(fragments: Fragment[], rules: Rule[]): Excerpt[] {
  const targets = rules.map(targetOf);
  return sureRuns(assignFragments(fragments, targets), targets).map((run) => ({
    rule: rules[run.rule]?.id ?? "",
    sections: sectionsOf(run),
    text: joinFragments(run.fragments),
    doubtful: run.fragments.some(({ doubtful }) => doubtful),
  }));
}

/** Finds the passages that a game's rules restate. `packs` are the game's languages, and the one that fits best is used. */
export function matchDocument(draft: Draft, packs: PackText[]): DocumentMatch {
  const { fragments, marksChanges } = fragmentsOf(draft);
  const [best] = packs
    .map(({ language, rules }) => {
      const translated = rules.filter((rule) => !rule.language);
      return { language, excerpts: excerptsOf(fragments, translated) };
    })
    .sort((one, other) => other.excerpts.length - one.excerpts.length);
  return { title: draft.title, marksChanges, language: draft.language, excerpts: [], ...best };
}
