import { useMemo } from "react";
import type { Roster } from "#core/model/roster.ts";
import type { InputValues } from "#core/model/tool.ts";
import type { RosterDesign } from "#core/records/saved-roster.ts";
import { type Assessment, assess } from "#core/tools/roster/assess.ts";
import { useRulings } from "#ui/use-rulings.ts";

/** The tool's doubts that a judge has settled, each with the chosen reading. */
export function useChosenReadings({ doubts }: Roster): InputValues {
  const rulings = useRulings();
  return useMemo(
    () =>
      doubts.flatMap(({ id, conflict }): InputValues => {
        const reading = rulings.settling(conflict)?.reading?.id;
        return reading === undefined ? [] : [[id, reading]];
      }),
    [doubts, rulings],
  );
}

export function useAssessment(tool: Roster, design: RosterDesign): Assessment {
  const readings = useChosenReadings(tool);
  return useMemo(() => assess(tool, design, readings), [tool, design, readings]);
}
