import { type ReactNode, useId } from "react";

interface ChoiceProps<Value> {
  label: string;
  /** The label is then read out but not drawn. */
  hideLabel?: boolean;
  options: { value: Value; label: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
}

/** A few exclusive options, side by side. */
export function Choice<Value>({ label, hideLabel, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend className={hideLabel ? "visually-hidden" : "label"}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
