import type { Note } from "#core/records/note.ts";

export function noteAnchor({ id }: Note): string {
  return `note-${encodeURIComponent(id)}`;
}
