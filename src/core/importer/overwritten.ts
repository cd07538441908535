// What a player did to a game and would lose, if a zip or another device's copy took its place.

import { readDecisions } from "#core/compiler/decisions.ts";
import { documentFolderOf, ruleIdOf } from "#core/compiler/game-files.ts";
import type { GameDocument } from "#core/model/game.ts";
import type { Rule } from "#core/model/rule.ts";
import type { SourceFile } from "#core/model/source.ts";
import { groupBy } from "#core/text/group.ts";
import { readMends } from "./kept-mends.ts";
import { folderOfDocument, isDecisionsPath } from "./shelf.ts";

/** Each is a list of titles. */
export interface Overwritten {
  /** The documents that the other copy lacks. */
  documents: string[];
  /** The mended rules that read otherwise in it, and the dropped passages that it has. */
  mends: string[];
  /** The entries of errata on which it does not have the same decision. */
  decisions: string[];
}

interface Copy {
  files: SourceFile[];
  documents: Pick<GameDocument, "id" | "title">[];
}

function decisionsOf(files: SourceFile[], document: string): Map<string, string> {
  const file = files.find(({ path }) => isDecisionsPath(path) && documentFolderOf(path) === folderOfDocument(document));
  const decisions = readDecisions(file && { ...file, report: () => {} });
  return new Map([...decisions].map(([entry, decision]) => [entry, JSON.stringify(decision)]));
}

function textsByRule(files: SourceFile[]): (rule: string) => string | undefined {
  const byRule = groupBy(files, ({ path }) => ruleIdOf(path));
  return (rule) =>
    byRule
      .get(rule)
      ?.map(({ text }) => text.replaceAll("\r\n", "\n"))
      .sort()
      .join();
}

interface Copies {
  held: Copy & { rules: Pick<Rule, "id" | "title">[] };
  incoming: Copy;
}

export function overwrittenBy({ held, incoming }: Copies): Overwritten {
  const titles = new Map(held.rules.map(({ id, title }) => [id, title]));
  const titleOf = (id: string): string[] => (titles.has(id) ? [titles.get(id) as string] : []);
  const [heldText, incomingText] = [textsByRule(held.files), textsByRule(incoming.files)];
  const lost: Overwritten = { documents: [], mends: [], decisions: [] };
  for (const { id, title } of held.documents) {
    if (!incoming.documents.some((document) => document.id === id)) {
      lost.documents.push(title);
      continue;
    }
    const alsoMended = new Set(readMends(incoming.files, id).flatMap(({ read }) => read.map(({ hash }) => hash)));
    for (const { read, rules: mended } of readMends(held.files, id)) {
      const dropped = mended.length === 0 ? read.filter(({ hash }) => !alsoMended.has(hash)) : [];
      const differing = mended.filter((rule) => heldText(rule) !== incomingText(rule));
      lost.mends.push(...dropped.map((passage) => passage.title), ...differing.flatMap(titleOf));
    }
    const decided = decisionsOf(incoming.files, id);
    for (const [entry, decision] of decisionsOf(held.files, id))
      if (decided.get(entry) !== decision) lost.decisions.push(...titleOf(entry));
  }
  return lost;
}
