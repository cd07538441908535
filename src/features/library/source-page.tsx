import { type ReactNode, useMemo, useState } from "react";
import type { DraftChunk } from "#core/model/draft.ts";
import { placeOfChunk } from "#core/model/draft-places.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import type { OpenBook } from "#platform/import/open-book.ts";
import { BookViewer } from "./book-viewer.tsx";
import { FramedPage } from "./framed-page.tsx";
import { PageTurner } from "./page-turner.tsx";
import { RetryForm } from "./retry-form.tsx";
import { FailureNotice } from "./task-status.tsx";
import { useShownPage } from "./use-book.ts";

interface SourcePageProps {
  book: OpenBook;
  chunk: DraftChunk;
  printedPages: Record<number, string>;
  onPassword?(password: string | undefined): void;
}

/** The pages that a chunk was read from, with its passage framed. A tap opens the page on the whole screen. */
export function SourcePage({ book, chunk: { heading, body }, printedPages, onPassword }: SourcePageProps): ReactNode {
  const { t } = useTranslation("library");
  const place = useMemo(() => placeOfChunk({ heading, body }), [heading, body]);
  const [chosen, setChosen] = useState(place.boxes[0]?.[0] ?? 0);
  const at = Math.max(0, place.pages.indexOf(chosen));
  const page = place.pages[at] ?? 1;
  const { shown, failure } = useShownPage(book, page);
  const [isEnlarged, setEnlarged] = useState(false);
  return (
    <section className="library-source" aria-label={t("chunk.source")} aria-busy={!failure && shown?.page !== page}>
      <PageTurner previous={place.pages[at - 1]} next={place.pages[at + 1]} onTurn={setChosen}>
        {t("chunk.sourcePage", { page: printedPages[page] ?? page })}
      </PageTurner>
      {failure && <FailureNotice failure={failure} />}
      {failure && onPassword && (
        <RetryForm failure={failure} action={t("book.open")} onRetry={({ password }) => onPassword(password)} />
      )}
      {!failure && (
        <button
          type="button"
          className="library-source-page"
          aria-haspopup="dialog"
          aria-label={t("book.enlarge")}
          onClick={() => setEnlarged(true)}
        >
          {shown ? <FramedPage shown={shown} boxes={place.boxes} /> : t("book.opening")}
        </button>
      )}
      {isEnlarged && (
        <BookViewer
          book={book}
          place={place}
          firstPage={page}
          printedPages={printedPages}
          onClose={() => setEnlarged(false)}
        />
      )}
    </section>
  );
}
