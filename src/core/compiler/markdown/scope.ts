import type { RootContentMap } from "mdast";
import type { LinkTargets } from "#core/compiler/link-targets.ts";
import { knownNames } from "#core/compiler/names.ts";
import type { DiagramClaims } from "#core/compiler/pictures/read-diagram.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import type { Language } from "#core/model/language.ts";
import type { Block, PictureBlock } from "#core/model/tree.ts";
import { lineOf, type Markdown } from "./parse-markdown.ts";

export type ContainerDirective = RootContentMap["containerDirective"];
export type TextDirective = RootContentMap["textDirective"];
export type Directive = ContainerDirective | TextDirective | RootContentMap["leafDirective"];

export const ERRATA_BLOCKS = ["now", "before", "added", "removed", "history"] as const;

export interface ErrataBlock {
  kind: (typeof ERRATA_BLOCKS)[number];
  line: number;
  text: Block[];
  edition?: string;
  date?: string;
  figure?: string;
}

/** A diagram as one rule shows it. */
export interface ShownDiagram {
  block: PictureBlock;
  line: number;
  path: string;
  claims: DiagramClaims;
}

/** Where a text stands. */
export interface MarkdownScope extends Markdown {
  targets: LinkTargets;
  /** The rule's file and document. A text in YAML has neither. */
  path?: string;
  document?: string;
  language?: Language;
  rule?: string;
  level?: string;
  /** The text is errata or rulings in their own words, whose section numbers are the book's. */
  citesBook?: boolean;
  /** Gathers the errata blocks in reading order. Where it is absent, none may stand. */
  errata?: ErrataBlock[];
  /** Gathers the diagrams, to be checked once the whole rule is read. */
  diagrams?: ShownDiagram[];
  inErrata?: boolean;
  /** The `:::` block around the text. */
  container?: ContainerDirective;
}

/** The attributes that have a value; any that are not `allowed` are reported. */
export function attributesOf<Name extends string>(
  node: Directive,
  allowed: Name[],
  scope: MarkdownScope,
): Partial<Record<Name, string>> {
  const attributes: Partial<Record<Name, string>> = {};
  for (const [name, value] of Object.entries(node.attributes ?? {})) {
    if (allowed.includes(name as Name)) attributes[name as Name] = value?.replace(/\s+/g, " ").trim() || undefined;
    else {
      const fix = knownNames(allowed).fixFor(name, "Remove it.");
      scope.report(lineOf(node), "unknown-attribute", `"${node.name}" takes no ${quoted(name)}.`, fix);
    }
  }
  return attributes;
}

/** The conflict that a mark or block names by `id`, if the game has it. */
export function conflictOf(node: Directive, id: string | undefined, scope: MarkdownScope): string | undefined {
  const { conflicts } = scope.targets;
  if (id === undefined) {
    scope.report(
      lineOf(node),
      "unknown-conflict",
      "The conflict is not named.",
      "Add {#id}, with an id from conflicts.yaml.",
    );
  } else if (conflicts?.has(id)) return id;
  else if (conflicts) {
    const fix = conflicts.fixFor(id, "Add it to conflicts.yaml.");
    scope.report(lineOf(node), "unknown-conflict", `There is no conflict ${quoted(id)}.`, fix);
  }
  return undefined;
}
