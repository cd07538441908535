import type { PDFDocumentProxy } from "pdfjs-dist";
import type { Bookmark } from "#core/importer/read/page.ts";
import { NO_LETTER } from "./typeface.ts";

interface Entry {
  title: string;
  dest: string | unknown[] | null;
  items: Entry[];
}

async function placeOf(pdf: PDFDocumentProxy, { dest }: Entry): Promise<Pick<Bookmark, "page" | "top">> {
  const [target, fit, ...values] = (typeof dest === "string" ? await pdf.getDestination(dest) : dest) ?? [];
  const page = 1 + (typeof target === "number" ? target : await pdf.getPageIndex(target));
  const viewport = (await pdf.getPage(page)).getViewport({ scale: 1 });
  const points: Record<string, unknown[]> = {
    XYZ: values,
    FitR: [values[0], values[3]],
    FitH: [null, values[0]],
    FitBH: [null, values[0]],
  };
  const [x, y] = points[fit?.name] ?? [];
  if (typeof (viewport.rotation % 180 === 0 ? y : x) !== "number") return { page };
  const [, top] = viewport.convertToViewportPoint(Number(x), Number(y));
  return { page, top: Math.max(0, Math.min(1000, Math.round((top / viewport.height) * 1000))) };
}

/** The document's own table of contents, less the entries that lead nowhere in it. */
export async function readBookmarks(pdf: PDFDocumentProxy): Promise<Bookmark[]> {
  const bookmarks: Bookmark[] = [];
  const visit = async (entries: Entry[], depth: number): Promise<void> => {
    for (const entry of entries) {
      const title = entry.title.replace(new RegExp(NO_LETTER, "gu"), " ").replace(/\s+/g, " ").trim();
      const place = await placeOf(pdf, entry).catch(() => undefined);
      if (title && place) bookmarks.push({ title, depth, ...place });
      await visit(entry.items, depth + 1);
    }
  };
  await visit((await pdf.getOutline().catch(() => null)) ?? [], 1);
  return bookmarks;
}
