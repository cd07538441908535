import { useEffect, useMemo, useState } from "react";
import { type BookCopy, type DrawnPage, OpenBook } from "#platform/import/open-book.ts";
import { failureOf, type TaskFailure } from "./use-task.ts";

/** Keeps a copy open for as long as the component stays. */
export function useBook({ files, password }: Partial<BookCopy>): OpenBook | undefined {
  const book = useMemo(() => files && new OpenBook({ files, password }), [files, password]);
  useEffect(() => () => book?.close(), [book]);
  return book;
}

export interface ShownPage extends Omit<DrawnPage, "image"> {
  page: number;
  url: string;
}

/** A page of the book. The last one stays on show while the next is being drawn. */
export function useShownPage(book: OpenBook | undefined, page: number): { shown?: ShownPage; failure?: TaskFailure } {
  const [state, setState] = useState<{ book?: OpenBook; shown?: ShownPage; failure?: TaskFailure }>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    book?.page(page, signal).then(
      ({ image, ...size }) =>
        signal.aborted || setState({ book, shown: { ...size, page, url: URL.createObjectURL(image) } }),
      (error) => signal.aborted || setState({ book, failure: failureOf(error) }),
    );
    return () => controller.abort();
  }, [book, page]);
  const url = state.shown?.url;
  useEffect(() => () => void (url && URL.revokeObjectURL(url)), [url]);
  return state.book === book ? state : {};
}
