import { findRestated, type MatchTarget, sectionsOfRun } from "#core/match/restatements.ts";
import type { Draft } from "#core/model/draft.ts";
import type { PackText } from "#core/model/pack.ts";
import { plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Attachment, Excerpt } from "#core/records/attachment.ts";
import { type Fragment, fragmentsOf, joinFragments } from "./fragments.ts";

export type DocumentMatch = Pick<Attachment, "title" | "language" | "marksChanges" | "excerpts">;

/** A document words a change as it stands or as it stood, so a rule's past helps to find it. */
function targetOf({ title, sections, body, changes = [] }: Rule): MatchTarget {
  const stated = body.filter((block) => block.type !== "notice" || block.kind !== "note");
  const earlier = changes.flatMap(({ wordings }) => wordings.slice(0, -1).flatMap(({ text }) => text));
  return { sections, text: `${title}\n${plainText([...stated, ...earlier])}` };
}

function excerptsOf(fragments: Fragment[], rules: Rule[]): Excerpt[] {
  const targets = rules.map(targetOf);
  return findRestated(fragments, targets).map((run) => ({
    rule: rules[run.rule]?.id ?? "",
    sections: sectionsOfRun(run),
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
