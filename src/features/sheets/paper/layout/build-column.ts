import { all, box, copyOf } from "./dom.ts";
import type { MeasuredItem } from "./measure.ts";

/** An empty copy of something that holds pieces, with what it repeats wherever it goes on. */
function shellOf(holder: HTMLElement, continues: boolean): HTMLElement {
  const shell = copyOf(holder, false);
  const repeated = continues ? ":scope > :is(colgroup, thead, .sheet-continued)" : ":scope > :is(colgroup, thead)";
  shell.append(...all(holder, repeated).map((part) => copyOf(part)));
  if (continues && holder.matches("li")) shell.style.listStyle = "none";
  return shell;
}

/** Copies pieces into a column, each inside copies of the lists and tables around it. `previous` ended the last column. */
export function buildColumn(pieces: MeasuredItem[], previous: MeasuredItem | undefined): HTMLElement {
  const column = box("sheet-column");
  const shells = new Map<HTMLElement, HTMLElement>();
  const shellFor = (holder: HTMLElement): HTMLElement => {
    if (holder.matches(".sheet-flow")) return column;
    const shell =
      shells.get(holder) ??
      shellFor(holder.parentElement as HTMLElement).appendChild(
        shellOf(holder, holder.contains(previous?.element ?? null)),
      );
    shells.set(holder, shell);
    return shell;
  };
  const copies = pieces.map(({ element }) =>
    shellFor(element.parentElement as HTMLElement).appendChild(copyOf(element)),
  );
  for (let top = copies[0]; top && top !== column; top = top.parentElement as HTMLElement) top.style.marginTop = "0";
  return column;
}
