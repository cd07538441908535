import type backup from "./en/backup.json";
import type battle from "./en/battle.json";
import type common from "./en/common.json";
import type errata from "./en/errata.json";
import type errataPages from "./en/errata-pages.json";
import type events from "./en/events.json";
import type front from "./en/front.json";
import type gaps from "./en/gaps.json";
import type library from "./en/library.json";
import type libraryLinks from "./en/library-links.json";
import type notes from "./en/notes.json";
import type offline from "./en/offline.json";
import type photos from "./en/photos.json";
import type reader from "./en/reader.json";
import type roster from "./en/roster.json";
import type rulings from "./en/rulings.json";
import type search from "./en/search.json";
import type searchResults from "./en/search-results.json";
import type sheets from "./en/sheets.json";
import type status from "./en/status.json";
import type table from "./en/table.json";
import type tools from "./en/tools.json";

/** A new file of texts is listed here. English gives the keys, and a test checks that Polish has the same ones. */
interface Texts {
  backup: typeof backup;
  battle: typeof battle;
  common: typeof common;
  errata: typeof errata;
  "errata-pages": typeof errataPages;
  events: typeof events;
  front: typeof front;
  gaps: typeof gaps;
  library: typeof library;
  "library-links": typeof libraryLinks;
  notes: typeof notes;
  offline: typeof offline;
  photos: typeof photos;
  reader: typeof reader;
  rulings: typeof rulings;
  roster: typeof roster;
  search: typeof search;
  "search-results": typeof searchResults;
  sheets: typeof sheets;
  status: typeof status;
  table: typeof table;
  tools: typeof tools;
}

export type Namespace = keyof Texts;

/** A counted text is asked for without its plural ending, which i18next chooses from `count`. */
type WithoutPlural<Key> = Key extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Key;

/** The dotted path of every text in a file. */
type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? WithoutPlural<Key> : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];

type KeysByNamespace = { [Name in Namespace]: Paths<Texts[Name]> };

/** A key that names its namespace, as in `search:tab`. */
type QualifiedKey = { [Name in Namespace]: `${Name}:${KeysByNamespace[Name]}` }[Namespace];

/** A key of the namespace `Name`, or a qualified key of any. */
export type TextKey<Name extends Namespace = "common"> = KeysByNamespace[Name] | QualifiedKey;
