/** Lower case without diacritics. Unicode has no decomposition for ł, so it is folded by hand. */
export function fold(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
}

/** Folds any text into the letters of an id; empty when it has no Latin letter or digit. */
export function slugOf(text: string): string {
  return (fold(text).match(/[a-z0-9]+/g) ?? []).join("-");
}
