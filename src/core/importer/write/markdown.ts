import type { RootContent } from "mdast";
import remarkDirective from "remark-directive";
import remarkGfm from "remark-gfm";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import type { DraftChunk } from "#core/model/draft.ts";

const writer = unified()
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkDirective)
  // A directive's name may begin with a digit or any letter, so the colon of "2:1" needs escaping as well.
  .data("settings", { bullet: "-", unsafe: [{ character: ":", after: "[^ \\n]", inConstruct: "phrasing" }] })
  .use(remarkStringify);

/** All text in the tree comes out escaped, so none of it can become markup. */
export function toMarkdown(children: RootContent[]): string {
  return writer.stringify({ type: "root", children }).trimEnd();
}

/** A chunk's text as its file holds it, and as a player edits it. */
export function chunkMarkdown({ body }: Pick<DraftChunk, "body">): string {
  return toMarkdown(body.flatMap(({ nodes }) => nodes));
}
