/** By book id: the passwords that the player has typed. They are never stored, so the next visit asks again. */
export const passwordsThisVisit = new Map<string, string>();
