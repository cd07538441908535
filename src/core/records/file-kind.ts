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
  // A copy in UTF-16 or with words above it is known too, so that its own page can read it or say what is wrong.
  const text = opening.replace(/[\0\uFEFF\uFFFD]/g, "");
  const mark = /"type"\s*:\s*"(rozjemca-[^"]*)"/.exec(text)?.[1];
  // An event pack may also be a saved link.
  if (!mark && /\/notes\/events\/#event\d/.test(text)) return "event";
  return (
    (Object.keys(FILE_MARKS) as (keyof typeof FILE_MARKS)[]).find((kind) => FILE_MARKS[kind] === mark) ?? "document"
  );
}
