import { inlineText } from "#core/model/passages.ts";
import type { Inline } from "#core/model/tree.ts";
import type { Run, RunStyle } from "./results.ts";

export interface Range {
  start: number;
  end: number;
}

/** The same characters as `inlineText`, with the styles that a snippet keeps. A bare gap is a run without text. */
export function runsOf(inlines: Inline[], style?: RunStyle): Run[] {
  return inlines.flatMap((inline): Run[] => {
    if (typeof inline === "string" || inline.type === "section")
      return [{ text: inlineText([inline]), ...(style && { style }) }];
    const { type, children } = inline;
    if (type === "gap" && children.length === 0) return [{ text: "", style: type }];
    if (type === "gap" || type === "reconstructed" || type === "conflict") return runsOf(children, type);
    return runsOf(children, style ?? (type === "strong" ? type : undefined));
  });
}

/** The part of the runs that lies in `shown`, split where the ordered `marks` begin and end. */
export function markRuns(runs: Run[], marks: Range[], shown: Range): Run[] {
  const pieces: Run[] = [];
  const visible = marks.filter((mark) => mark.end > shown.start && mark.start < shown.end);
  let offset = 0;
  for (const run of runs) {
    const runStart = offset;
    offset += run.text.length;
    const end = Math.min(offset, shown.end);
    let place = Math.max(runStart, shown.start);
    if (run.text === "" && place <= end) pieces.push(run);
    while (place < end) {
      const mark = visible.find((candidate) => candidate.end > place);
      const isMarked = mark !== undefined && mark.start <= place;
      const stop = Math.min(end, isMarked ? mark.end : (mark?.start ?? end));
      const piece: Run = { text: run.text.slice(place - runStart, stop - runStart) };
      if (run.style) piece.style = run.style;
      if (isMarked) piece.matched = true;
      pieces.push(piece);
      place = stop;
    }
  }
  return pieces;
}
