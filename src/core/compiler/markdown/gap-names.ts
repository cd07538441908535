import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { ID_PATTERN } from "#core/model/addresses.ts";
import { GAP_KINDS, type GapKind, type GapMark } from "#core/model/tree.ts";
import { LONGEST_GAP_NAME } from "#core/records/stored-value.ts";
import { slugOf } from "#core/text/fold.ts";
import { lineOf } from "./parse-markdown.ts";
import type { Directive, MarkdownScope } from "./scope.ts";

export interface GapUse {
  type: GapMark["type"];
  kind?: GapKind;
}

/** By name: how each gap was first written in a rule, and in which file. */
export type WrittenGaps = Map<string, GapUse & { path: string }>;

function spelled({ type, kind }: GapUse): string {
  return `${type === "gap" ? "a gap" : "a reconstruction"} ${kind ? `with .${kind}` : "without a kind"}`;
}

export function gapKindOf(node: Directive, written: string | undefined, scope: MarkdownScope): GapKind | undefined {
  const kind = GAP_KINDS.find((known) => known === written);
  if (written && !kind) {
    const fix = knownNames(GAP_KINDS).fixFor(written);
    scope.report(lineOf(node), "invalid-value", `There is no kind ${quoted(`.${written}`)}.`, fix);
  }
  return kind;
}

/** The name, if it can be used. One name is one unknown, so it must be asked about in one way wherever it stands. */
export function checkGapName(
  node: Directive,
  name: string | undefined,
  use: GapUse,
  scope: MarkdownScope,
): string | undefined {
  if (name === undefined) return undefined;
  const refuse = (code: string, message: string, fix?: string): undefined =>
    void scope.report(lineOf(node), code, message, fix);
  if (!ID_PATTERN.test(name) || name.length > LONGEST_GAP_NAME) {
    const message = `The name ${quoted(name)} may hold only lower-case letters a to z, digits and single hyphens, ${LONGEST_GAP_NAME} in all.`;
    return refuse("malformed-id", message, `Write {#${slugOf(name.slice(0, 60)) || "name"}}.`);
  }
  const { gaps } = scope.targets;
  const first = gaps.get(name);
  if (!first && scope.path === undefined) {
    const fix = knownNames(gaps.keys()).fixFor(name, "Mark it in its rule first.");
    return refuse("unknown-gap", `No rule has a gap or a reconstruction ${quoted(name)}.`, fix);
  }
  if (first && (first.type !== use.type || first.kind !== use.kind)) {
    const message = `${quoted(name)} is ${spelled(use)} here, and ${spelled(first)} in ${first.path}.`;
    return refuse("gap-kind", message, "Write the two alike or, if they are two unknowns, give one another name.");
  }
  if (!first) gaps.set(name, { ...use, path: scope.path ?? "" });
  return name;
}
