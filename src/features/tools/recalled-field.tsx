import type { ReactNode } from "react";
import type { CalculatingTool, Modifier } from "#core/model/tool.ts";
import type { Field } from "#core/tools/work-out.ts";
import { CitedWording, StatementDetail } from "./statements.tsx";

/** What was entered at an earlier step, with the rule's words on what it does. */
export function RecalledField({
  tool,
  field: { input, controls },
}: {
  tool: CalculatingTool;
  field: Field;
}): ReactNode {
  return controls.map(({ name, side, value, options }) => {
    const statement: Modifier = options.find(({ id }) => id === value) ?? input;
    const holder = input.type === "claim" ? Number(value === "opponent") : side;
    const sideName = holder === undefined ? "" : `${tool.sides?.[holder]}: `;
    const times = typeof value === "number" && value > 1 ? `${value} × ` : "";
    return (
      <div key={name} className="tool-recalled">
        <CitedWording tool={tool} statement={statement} prefix={sideName + times} />
        <StatementDetail tool={tool} statement={statement} />
      </div>
    );
  });
}
