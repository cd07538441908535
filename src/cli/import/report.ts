import { counted } from "#cli/content/problems.ts";
import { doubtSentences } from "#core/importer/draft-files.ts";
import type { Draft, DraftChunk, DraftSummary } from "#core/model/draft.ts";
import { placeOfChunk } from "#core/model/draft-places.ts";
import type { SourceFile } from "#core/model/source.ts";

export const REPORT_FILE = "import-report.log";

const REASONS = {
  "no-text": "no text: blank, or a picture",
  "ocr-not-loaded": "a scan, and OCR could not be loaded",
  "unreadable-text": "its fonts name no letters",
  damaged: "damaged",
};

export function summaryLine({ summary }: Draft): string {
  const { chunks, tables, pictures, links, doubts, repairs, skippedPages } = summary;
  return [
    counted(chunks, "chunk"),
    counted(tables, "table"),
    ...(pictures > 0 ? [counted(pictures, "picture")] : []),
    counted(links, "link"),
    counted(doubts, "doubt"),
    ...(repairs.length > 0 ? [counted(repairs.length, "repair")] : []),
    ...(skippedPages.length > 0 ? [counted(skippedPages.length, "skipped page")] : []),
  ].join(", ");
}

const pageList = (pages: number[]): string => `${pages.length === 1 ? "page" : "pages"} ${pages.join(", ")}`;

function pagesOf(chunk: DraftChunk): string {
  const { pages } = placeOfChunk(chunk);
  return pages.length === 0 ? "" : `, ${pageList(pages)}`;
}

export function redQuestion({ pages, example }: NonNullable<DraftSummary["undecidedRed"]>): string {
  return (
    `The red text on ${pageList(pages)}, such as "${example}", stays in force, since the document does not explain it. ` +
    "If it marks removed words, import again with --as errata."
  );
}

/** Everything that the importer doubted, skipped, changed or left out. */
export function reportFile(draft: Draft): SourceFile {
  const { skippedPages, repairs, leftOut, undecidedRed } = draft.summary;
  const parts: [string, string[]][] = [
    ["Questions", undecidedRed ? [redQuestion(undecidedRed)] : []],
    [
      "Doubts",
      draft.chunks.flatMap((chunk) =>
        doubtSentences(chunk.doubts, "en").map(
          (doubt) => `${draft.language}/${chunk.id}.md${pagesOf(chunk)}: ${doubt}`,
        ),
      ),
    ],
    ["Skipped pages", skippedPages.map(({ page, reason }) => `${page}: ${REASONS[reason]}`)],
    ["Repairs", repairs.map(({ line, from, to }) => `line ${line}: ${from} -> ${to}`)],
    ["Left out as running heads, page numbers and column heads", [...new Set(leftOut)]],
  ];
  const lists = parts.filter(([, lines]) => lines.length > 0).map(([title, lines]) => [title, ...lines].join("\n  "));
  return { path: REPORT_FILE, text: `${[summaryLine(draft), ...lists].join("\n\n")}\n` };
}
