/** An id for a record or a part of one. randomUUID is missing on a club's plain-HTTP network. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}

/** Sorts by time, so that notes and photos stay in the order in which they were made. */
export function orderedId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
}
