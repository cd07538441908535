import type { ReactNode } from "react";
import type { Roster, RosterStat } from "#core/model/roster.ts";
import type { RosterDesign } from "#core/records/saved-roster.ts";
import type { Assessment, UnitLine } from "#core/tools/roster/assess.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { useLossOf } from "./unit-summary.tsx";
import { traitsOf, unitNamer, useRosterWording } from "./wording.ts";

/** More boxes than this are no help to a pencil. */
const MOST_BOXES = 40;

/** A group of boxes for each of the unit's parts. Where readings differ, there are enough for the highest. */
function Boxes({ values, parts }: { values: number[]; parts: number }): ReactNode {
  const length = Math.min(MOST_BOXES, values.at(-1) ?? 0);
  return Array.from({ length: parts }, (_, part) => (
    <span key={part} className="roster-boxes">
      {Array.from({ length }, (_, box) => (
        <i key={box} />
      ))}
    </span>
  ));
}

function UnitRow({
  tool,
  line,
  name,
  columns,
}: {
  tool: Roster;
  line: UnitLine;
  name: string;
  columns: RosterStat[];
}): ReactNode {
  const wording = useRosterWording(tool);
  const details = [...traitsOf(line), ...wording.stats(line.stats.filter(({ stat }) => stat.minor)), useLossOf(line)];
  return (
    <tr>
      <th scope="row">
        <strong>{name}</strong> <span>{details.filter(Boolean).join(" · ")}</span>
      </th>
      {columns.map((column) => {
        const values = line.stats.find(({ stat }) => stat === column)?.values;
        return (
          <td key={column.id} className={column.boxes ? "roster-ticked" : undefined}>
            <b>{values && wording.figures(values)}</b>
            {values && column.boxes && <Boxes values={values} parts={line.listed?.count ?? 1} />}
          </td>
        );
      })}
      <td>{wording.cost(line)}</td>
    </tr>
  );
}

/** The army as it is printed: a heading, and a row for each unit. The screen never shows it. */
export function PaperTable({
  tool,
  design,
  assessment,
}: {
  tool: Roster;
  design: RosterDesign;
  assessment: Assessment;
}): ReactNode {
  const { t } = useTranslation("roster");
  const { game } = useGame().pack;
  const wording = useRosterWording(tool);
  const { army, lines } = assessment;
  const nameOf = unitNamer(assessment);
  const columns = tool.stats.filter(
    (stat) => !stat.minor && lines.some((line) => line.stats.some((its) => its.stat === stat)),
  );
  const facts = [
    game.shortTitle,
    design.name.trim() && army?.label,
    ...wording.settings(design),
    t("unitCount", { count: lines.length }),
  ];
  return (
    <div className="roster-paper-only roster-paper">
      <header>
        <h2>{wording.title(design)}</h2>
        <strong>{wording.spending(design, assessment)}</strong>
        <p>{facts.filter(Boolean).join(" · ")}</p>
        <p>{wording.apart(assessment)}</p>
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("unit")}</th>
            {columns.map(({ id, label, boxes }) => (
              <th key={id} scope="col" className={boxes ? "roster-ticked" : undefined}>
                {label}
              </th>
            ))}
            <th scope="col">{t("cost")}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <UnitRow key={line.unit.key} tool={tool} line={line} name={nameOf(line.unit)} columns={columns} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
