/** A file of a game folder, from disk, an import or a backup. */
export interface SourceFile {
  /** Below the game's folder, with forward slashes: `pl/ruch.md`. */
  path: string;
  text: string;
}

/** A picture of a game folder. */
export interface PictureFile {
  /** Below the game's folder, with forward slashes: `pictures/zone.svg`. */
  path: string;
  bytes: Uint8Array;
}

export interface GameSource {
  id: string;
  files: SourceFile[];
  pictures?: PictureFile[];
}

/** A game's folder as a site publishes it, for players who add documents to the game. */
export interface PublishedSource {
  /** The site's files that hold its texts, each a list of `SourceFile`. */
  batches: string[];
  /** Each `url` is from the site's root. */
  pictures: { path: string; url: string }[];
}

export interface Problem {
  /** Below the content folder: `game/pl/ruch.md`. */
  file: string;
  line: number;
  /** Stable, for tests and tools: `broken-link`. */
  code: string;
  message: string;
  fix?: string;
}
