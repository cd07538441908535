import type { Note } from "./note.ts";

export function noteAnchor({ id }: Note): string {
  return `note-${encodeURIComponent(id)}`;
}
