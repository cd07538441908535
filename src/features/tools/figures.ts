import type { CalculatingTool } from "#core/model/tool.ts";
import type { TotalChange } from "#core/tools/tally.ts";
import type { Working } from "#core/tools/work-out.ts";

/** A value that rests on a gap in the source is a question mark. */
export function formatFigure(value: number, signed = false): string {
  if (Number.isNaN(value)) return "?";
  return value < 0 ? `−${-value}` : `${signed && value > 0 ? "+" : ""}${value}`;
}

/** A change has a sign, and a value that was set has none. */
export function changeText(tool: CalculatingTool, { total, amount, isSet }: TotalChange): string {
  const { label, unit } = tool.totals.find(({ id }) => id === total) ?? {};
  const text = formatFigure(amount, !isSet);
  return unit ? `${text}\u00a0${unit}` : `${label}\u00a0${text}`;
}

/** On a score sheet, the sides' values stand against each other: "8 : 4". */
export function totalText({ values }: Working["totals"][number]): string {
  return values.map((value) => formatFigure(value)).join(" : ");
}
