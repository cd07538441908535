import type { DocumentFile } from "#core/model/game.ts";

export const STORED_BOOK_FORMAT = 1;

/** A record of the store "books": the player's own copy of one of a game's documents, kept to show its pages. */
export interface StoredBook extends DocumentFile {
  /** Made by `bookId`. */
  id: string;
  format: typeof STORED_BOOK_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The game's key. */
  game: string;
  /** The document's id in that game. */
  document: string;
  /** One PDF as it was picked, so still locked if it has a password, or a photo of each page. */
  files: File[];
}

export function bookId(game: string, document: string): string {
  return `${game}/${document}`;
}

export function storedBook(game: string, document: string, files: File[], file: DocumentFile): StoredBook {
  const { pages, checksum } = file;
  const id = bookId(game, document);
  return { id, format: STORED_BOOK_FORMAT, updatedAt: Date.now(), game, document, files, pages, checksum };
}

/**
 * Whether a copy is the file that a document was imported from. One that only has as many pages is `alike`: it may be
 * that file saved again, or another printing. Where the import left no record, the copy must reach the rules' `lastPage`.
 */
export function compareCopy(
  copy: DocumentFile,
  imported: DocumentFile | undefined,
  lastPage: number,
): "same" | "alike" | "other" {
  if (!imported) return copy.pages >= lastPage ? "alike" : "other";
  if (copy.pages !== imported.pages) return "other";
  return copy.checksum === imported.checksum ? "same" : "alike";
}
