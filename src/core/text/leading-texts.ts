/** As many of the first texts as fit whole in `room` characters. Only a first one that is too long by itself is cut. */
export function leadingTexts(texts: string[], room: number): string[] {
  let used = 0;
  const fitting = texts.filter((text) => {
    used += text.length;
    return used <= room;
  });
  return fitting.length > 0
    ? fitting
    : texts.slice(0, 1).map((text) => `${text.slice(0, room).replace(/\s+\S*$/, "")}…`);
}
