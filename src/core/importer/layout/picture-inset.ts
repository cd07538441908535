import { grown } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";
import { styled } from "#core/importer/styled.ts";
import type { Inset, PageContext, PlacedWord } from "./model.ts";
import { blockText, textBlocksOf, wordRunsOf } from "./runs.ts";

/** A part of the page that is shown as it is printed. Its words are kept beside it, so that they can be found. */
export function pictureInset(
  kind: "diagram" | "table",
  box: Box,
  words: PlacedWord[],
  context: PageContext,
  caption?: string,
): Inset {
  const labels = textBlocksOf(wordRunsOf(words)).map(blockText).filter(Boolean).join(" · ");
  const mark = context.addPicture({ kind, labels, caption }, grown(box, 2));
  return { ...box, kind: "picture", lines: [{ ...styled(mark), role: "picture", gap: 1, full: false, at: box }] };
}
