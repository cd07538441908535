import type { Inline } from "#core/model/tree.ts";
import { unhandled } from "#core/model/walk.ts";
import type { Run, RunStyle } from "./results.ts";

export interface Range {
  start: number;
  end: number;
}

/** The same characters as `inlineText`, with the styles that a snippet keeps. A bare gap is a run without text. */
export function runsOf(inlines: Inline[], style?: RunStyle): Run[] {
  return inlines.flatMap((inline): Run[] => {
    if (typeof inline === "string") return [{ text: inline, ...(style && { style }) }];
    switch (inline.type) {
      case "section":
        return runsOf([inline.section], style);
      case "icon":
        return [{ text: inline.alt, icon: inline.picture, ...(style && { style }) }];
      case "gap":
      case "reconstructed":
      case "unsure":
        return inline.children.length > 0 ? runsOf(inline.children, inline.type) : [{ text: "", style: inline.type }];
      case "filled": {
        const runs = inline.children.length > 0 ? runsOf(inline.children) : [{ text: "" }];
        return runs.map((run) => ({ ...run, style: "filled", ...(inline.event && { event: inline.event }) }));
      }
      case "conflict": {
        const conflict = { id: inline.conflict, readings: inline.readings };
        return runsOf(inline.children, "conflict").map((run) => ({ ...run, conflict }));
      }
      case "strong":
        return runsOf(inline.children, style ?? "strong");
      case "emphasis":
      case "link":
      case "term":
      case "colour":
        return runsOf(inline.children, style);
      default:
        return unhandled(inline);
    }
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
    // An icon stands for all of its words, so it is shown whole or not at all.
    if (run.icon && place < end) {
      const isMarked = visible.some((mark) => mark.end > runStart && mark.start < offset);
      pieces.push(isMarked ? { ...run, matched: true } : run);
      continue;
    }
    while (place < end) {
      const mark = visible.find((candidate) => candidate.end > place);
      const isMarked = mark !== undefined && mark.start <= place;
      const stop = Math.min(end, isMarked ? mark.end : (mark?.start ?? end));
      const piece: Run = { text: run.text.slice(place - runStart, stop - runStart) };
      if (run.style) piece.style = run.style;
      if (run.event) piece.event = run.event;
      if (run.conflict) piece.conflict = run.conflict;
      if (isMarked) piece.matched = true;
      pieces.push(piece);
      place = stop;
    }
  }
  return pieces;
}
