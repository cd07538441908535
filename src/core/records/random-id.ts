/** An id for a record or a part of one. randomUUID is missing on a club's plain-HTTP network. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}
