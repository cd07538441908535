import { Fragment, type ReactNode } from "react";
import { type CalculatingTool, HOLDERS, type InputValue, type Modifier } from "#core/model/tool.ts";
import type { Control, Field } from "#core/tools/work-out.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Choice } from "#ui/choice.tsx";
import { useGame } from "#ui/game-context.ts";
import { Counter } from "./counter.tsx";
import { changeText } from "./figures.ts";
import { plainWording, StatementDetail } from "./statements.tsx";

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

/** Whether each side has a control of its own for the field, in its own column. */
export function isInColumns(tool: CalculatingTool, { controls, recalled }: Field): boolean {
  return tool.sides !== undefined && !recalled && controls.some(({ side }) => side !== undefined);
}

export function FieldView({ tool, field, onChange }: FieldProps): ReactNode {
  const { t } = useTranslation("tools");
  const { input, controls } = field;
  const hasColumns = isInColumns(tool, field);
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
      const chosen = options.find(({ id }) => id === value);
      return (
        <Fragment key={storedName}>
          <Choice<InputValue> label={name} options={labelled} value={value} onChange={change} />
          {chosen && <StatementDetail tool={tool} statement={chosen} />}
        </Fragment>
      );
    }
    if (input.type === "claim") {
      const names = [tool.sides?.[0], t("nobody"), tool.sides?.[1]];
      const holders = HOLDERS.map((holder, place) => ({ value: holder, label: names[place] }));
      return <Choice<InputValue> key={storedName} label={name} options={holders} value={value} onChange={change} />;
    }
    if (input.type === "count") {
      const { min, max } = input;
      return (
        <div key={storedName} data-side={side}>
          <Counter label={name} value={Number(value)} min={min} max={max} onChange={change} />
        </div>
      );
    }
    return (
      <label key={storedName} className="check" data-side={side}>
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

  return (
    <div className={`tool-field tool-field-${input.type} ${hasColumns ? "tool-field-sides" : ""}`}>
      {(input.type === "count" || (input.type === "toggle" && hasColumns)) && caption}
      {controls.map(controlOf)}
      <StatementDetail tool={tool} statement={input} />
    </div>
  );
}
