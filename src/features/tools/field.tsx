import type { ReactNode } from "react";
import type { CalculatingTool, InputValue, Modifier } from "#core/model/tool.ts";
import type { Control, Field } from "#core/tools/work-out.ts";
import { Choice } from "#ui/choice.tsx";
import { useGame } from "#ui/game-context.ts";
import { Counter } from "./counter.tsx";
import { changeText } from "./figures.ts";
import { plainWording, StatementWording } from "./statements.tsx";

interface FieldProps {
  tool: CalculatingTool;
  field: Field;
  onChange(name: string, value: InputValue): void;
}

/** What one use of an input does, as far as that is a plain figure. */
function priceOf(tool: CalculatingTool, { effects = [], every }: Modifier): string {
  const changes = effects.flatMap(([operation, total, amount]) => {
    if (typeof amount === "string" || every) return [];
    const signed = (amount ?? Number.NaN) * (operation === "subtract" ? -1 : 1);
    return changeText(tool, { total, amount: signed, isSet: operation === "set" });
  });
  return changes.join(", ");
}

export function FieldView({ tool, field: { input, controls }, onChange }: FieldProps): ReactNode {
  const { book } = useGame();
  const label = plainWording(tool, input, book);
  const caption = (
    <span>
      {label} {input.type !== "choice" && <span className="muted no-break">{priceOf(tool, input)}</span>}
    </span>
  );

  const controlOf = ({ side, name: storedName, value, options }: Control): ReactNode => {
    const sideName = side === undefined ? undefined : tool.sides?.[side];
    const name = sideName ? `${sideName}: ${label}` : label;
    const change = (next: InputValue): void => onChange(storedName, next);
    if (input.type === "choice") {
      const labelled = options.map((option) => ({ value: option.id, label: plainWording(tool, option, book) }));
      return <Choice<InputValue> key={side} label={name} options={labelled} value={value} onChange={change} />;
    }
    if (input.type === "count") {
      const { min, max } = input;
      return (
        <div key={side} data-side={side}>
          <Counter label={name} value={Number(value)} min={min} max={max} onChange={change} />
        </div>
      );
    }
    return (
      <label key={side} className="check" data-side={side}>
        <input
          type="checkbox"
          aria-label={name}
          checked={value === true}
          onChange={({ target }) => change(target.checked)}
        />
        {sideName ?? caption}
      </label>
    );
  };

  const inUse = controls.flatMap(({ value, options }): Modifier[] =>
    input.type === "choice" ? options.filter(({ id }) => id === value) : value ? [input] : [],
  );
  const detailed = inUse.find(({ detail }) => detail !== undefined);
  return (
    <div className={`tool-field tool-field-${input.type}`}>
      {(input.type === "count" || (input.type === "toggle" && tool.sides)) && caption}
      {controls.map(controlOf)}
      {detailed && (
        <p className="tool-detail">
          <StatementWording tool={tool} statement={{ cite: detailed.cite, columns: [detailed.detail ?? 0] }} />
        </p>
      )}
    </div>
  );
}
