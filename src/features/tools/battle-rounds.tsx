import type { ReactNode } from "react";
import type { Battle, InputValues } from "#core/model/tool.ts";
import { workOutRound } from "#core/tools/battle.ts";
import { underReadings } from "#core/tools/calculate.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useRulings } from "#ui/use-rulings.ts";
import { totalText } from "./figures.ts";

interface BattleRoundsProps {
  tool: Battle;
  values: InputValues;
  rounds: number[];
}

/** How the battle has stood after each round. */
export function BattleRounds({ tool, values, rounds }: BattleRoundsProps): ReactNode {
  const { t } = useTranslation("battle");
  const rulings = useRulings();
  const rows = rounds.map(
    (round) =>
      underReadings(tool.doubts ?? [], (readings) => workOutRound(tool, values, readings, round), rulings).outcomes,
  );
  const columns = [...new Set(rows.flatMap(([{ totals }]) => totals.map(({ total }) => total)))];
  if (rows.length === 0) return null;
  return (
    <table className="tool-score battle-rounds">
      <caption>{t("standing", { sides: tool.sides.join("\u00a0:\u00a0") })}</caption>
      <thead>
        <tr className="label">
          {[tool.loop, ...columns].map(({ id, label }) => (
            <th key={id} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((outcomes, place) => (
          <tr key={place}>
            <th scope="row">{rounds[place]}</th>
            {columns.map((column) => {
              const texts = outcomes.flatMap(({ totals }) => totals.filter(({ total }) => total === column));
              return <td key={column.id}>{[...new Set(texts.map(totalText))].join(` ${t("tools:or")} `) || "–"}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
