import { Fragment, type ReactNode } from "react";
import type { CalculatingTool, InputValues } from "#core/model/tool.ts";
import type { Field } from "#core/tools/work-out.ts";
import { FieldView, isInColumns } from "./field.tsx";
import { RecalledField } from "./recalled-field.tsx";

interface ToolFormProps {
  tool: CalculatingTool;
  fields: Field[];
  values: InputValues;
  heading?: "h2" | "h3";
  onChange(values: InputValues): void;
}

export function ToolForm({ tool, fields, values, heading: Heading = "h2", onChange }: ToolFormProps): ReactNode {
  // A switch carries its side's name, so only counters need the names above them.
  const firstCounters = fields.find((field) => field.input.type === "count" && isInColumns(tool, field));
  return (
    <div className="tool-form">
      {fields.map((field) => (
        <Fragment key={`${field.input.id} ${field.recalled}`}>
          {field.heading && <Heading className="label">{field.heading}</Heading>}
          {field === firstCounters && (
            <p className="tool-sides label" aria-hidden="true">
              <span>{tool.sides?.[0]}</span>
              <span>{tool.sides?.[1]}</span>
            </p>
          )}
          {field.recalled ? (
            <RecalledField tool={tool} field={field} />
          ) : (
            <FieldView
              tool={tool}
              field={field}
              onChange={(name, value) => onChange([...new Map(values).set(name, value)])}
            />
          )}
        </Fragment>
      ))}
    </div>
  );
}
