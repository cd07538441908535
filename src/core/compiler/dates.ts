/** A day, or only the month or year when no more is known. */
export function isDate(text: string): boolean {
  const time = /^\d{4}(?:-\d\d){0,2}$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}
