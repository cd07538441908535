import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { gapPlacesIn } from "#core/model/gaps.ts";
import type { Effect, ToolCitation } from "#core/model/tool.ts";
import { inside, reportProblem, type ToolPlace } from "./place.ts";

interface GapSource {
  gaps?: string[];
  say?: string;
}

/** The gaps that an entry warns of or counts: those that it names, or else those of the passage that it quotes. */
export function gapsOfEntry(
  { gaps, say }: GapSource,
  effects: Effect[],
  citation: ToolCitation | undefined,
  place: ToolPlace,
): string[] {
  const unknownAmounts = effects.filter(([, , amount]) => amount === null).length;
  if (gaps) {
    const here = inside(place, "gaps");
    const written = place.targets.gaps;
    for (const name of gaps.filter((gap) => !written.has(gap))) {
      const fix = knownNames(written.keys()).fixFor(name, "Mark it in its rule first.");
      reportProblem(here, "unknown-gap", `No rule has a gap or a reconstruction ${quoted(name)}.`, fix);
    }
    if (!say && gaps.length !== unknownAmounts)
      reportProblem(
        here,
        "invalid-value",
        `The entry has ${unknownAmounts} amounts of "gap".`,
        "Name one gap for each.",
      );
    return gaps;
  }
  if (unknownAmounts === 0 && say !== "gap" && say !== "reconstructed") return [];
  const rule = place.edition.rules.get(place.cited[citation?.[0] ?? -1] ?? "");
  const names = (rule ? gapPlacesIn(rule) : [])
    .filter(({ anchor, type }) => anchor === citation?.[1] && type === (say ?? "gap"))
    .map(({ name }) => name);
  // Of two gaps in a row, an amount might stand for either.
  return say || (names.length === 1 && unknownAmounts === 1) ? names : [];
}
