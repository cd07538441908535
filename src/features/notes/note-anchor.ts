import type { Note } from "#core/model/note.ts";

export function noteAnchor({ id }: Note): string {
  return `note-${encodeURIComponent(id)}`;
}
