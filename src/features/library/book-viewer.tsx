import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { DraftPlace } from "#core/model/draft.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import type { OpenBook } from "#platform/import/open-book.ts";
import PictureViewer, { type PicturePart } from "#ui/picture-viewer.tsx";
import { FramedPage } from "./framed-page.tsx";
import { PageTurner } from "./page-turner.tsx";
import { FailureNotice } from "./task-status.tsx";
import { type ShownPage, useShownPage } from "./use-book.ts";
import type { TaskFailure } from "./use-task.ts";

interface BookViewerProps {
  /** Without one, the viewer shows its children. */
  book: OpenBook | undefined;
  place: DraftPlace;
  firstPage: number;
  /** The numbers printed on pages, where they are known. */
  printedPages: Record<number, string>;
  /** Stands under every page. */
  note?: ReactNode;
  /** What the player can do about a page that cannot be drawn. */
  remedy?(failure: TaskFailure): ReactNode;
  onClose(): void;
  children?: ReactNode;
}

/** Where the passage starts on a page, together with all of it that lies in the same column. */
function openingOf({ boxes }: DraftPlace, page: number): PicturePart | undefined {
  const onPage = boxes.filter(([on]) => on === page);
  const [first] = onPage;
  if (!first) return undefined;
  const column = onPage.filter(([, left, top, right]) => left < first[3] && right > first[1] && top >= first[2]);
  const edges = (side: 1 | 2 | 3 | 4): number[] => column.map((box) => box[side] / 1000);
  return {
    left: Math.min(...edges(1)),
    top: Math.min(...edges(2)),
    right: Math.max(...edges(3)),
    bottom: Math.max(...edges(4)),
  };
}

/** The player's own book on the whole screen, opened at a passage. */
export function BookViewer({
  book,
  place,
  firstPage,
  printedPages,
  note,
  remedy,
  onClose,
  children,
}: BookViewerProps): ReactNode {
  const { t } = useTranslation("library");
  const [page, setPage] = useState(firstPage);
  const { shown, failure } = useShownPage(book, page);
  const framed = useRef<SVGSVGElement>(null);
  // The viewer shows a copy of an element, so it is given a page only once that has been rendered.
  const [view, setView] = useState<{ shown: Element; size: ShownPage; focus: PicturePart | undefined }>();
  useLayoutEffect(() => {
    setView(
      shown && framed.current ? { shown: framed.current, size: shown, focus: openingOf(place, shown.page) } : undefined,
    );
  }, [shown, place]);
  const [pageCount, setPageCount] = useState<number>();
  if (shown && shown.pageCount !== pageCount) setPageCount(shown.pageCount);
  const printed = printedPages[page] ?? String(page);

  const footer = book && pageCount !== undefined && (
    <div className="library-book-footer" aria-busy={!failure && shown?.page !== page}>
      {note}
      <PageTurner
        previous={page > 1 ? page - 1 : undefined}
        next={page < pageCount ? page + 1 : undefined}
        onTurn={setPage}
      >
        {t("pages", { done: page, total: pageCount })}
        {printed !== String(page) && ` · ${t("book.printed", { printed })}`}
        {place.pages.includes(page) && place.pages.includes(page + 1) && <small>{t("book.goesOn")}</small>}
      </PageTurner>
    </div>
  );
  return (
    <>
      <div hidden>{shown && <FramedPage ref={framed} shown={shown} boxes={place.boxes} />}</div>
      <PictureViewer label={t("library-links:showInBook")} {...view} isPage footer={footer} onClose={onClose}>
        {book && failure && <FailureNotice failure={failure} />}
        {book && failure && remedy?.(failure)}
        {book && !failure && <p role="status">{t("book.opening")}</p>}
        {!book && children}
      </PictureViewer>
    </>
  );
}
