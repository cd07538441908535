/** Rozjemca's own files are JSON, and name their kind in their first field, `type`. */
export const FILE_MARKS = { game: "rozjemca-game", backup: "rozjemca-backup", event: "rozjemca-event" } as const;

/** Whatever Rozjemca did not write is a `document`, for the importer to read or refuse. */
export type FileKind = keyof typeof FILE_MARKS | "document";

/** Chrome's share sheet sends plain text, and refuses JSON, zips and unknown endings. */
export const SENT_FILE = { ending: ".rozjemca.txt", type: "text/plain" } as const;

const OPENING_BYTES = 2000;

/** Goes by content, since messengers rename files. Only the opening is read, so a cut file is still known. */
export async function kindOfFile(file: Blob): Promise<FileKind> {
  // A file that cannot be read is the importer's to report.
  const opening = await file
    .slice(0, OPENING_BYTES)
    .text()
    .catch(() => "");
  // A copy that an editor saved as UTF-16 has zeros between its letters. It must not be imported as a rulebook.
  const text = opening.replaceAll("\0", "");
  const mark = /"type"\s*:\s*"(rozjemca-[^"]*)"/.exec(text)?.[1];
  // An event pack may also be a saved link. A document that only mentions one is still a document.
  if (/^\s*https?:\S*\/notes\/events\/#event\d/.test(text)) return "event";
  const kinds = Object.keys(FILE_MARKS) as (keyof typeof FILE_MARKS)[];
  return kinds.find((kind) => FILE_MARKS[kind] === mark) ?? "document";
}
