import { type ReactNode, useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";

interface CounterProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A number between two large buttons. It can be typed too. */
export function Counter({ label, value, min, max, onChange }: CounterProps): ReactNode {
  const { t } = useTranslation("tools");
  // While the player types, the field may be empty or out of range.
  const [typed, setTyped] = useState<string>();
  const change = (next: number): void => {
    setTyped(undefined);
    onChange(Math.min(max, Math.max(min, next)));
  };
  const button = (by: -1 | 1, atEnd: boolean): ReactNode => (
    <button
      type="button"
      aria-label={t(by > 0 ? "more" : "less", { label })}
      aria-disabled={atEnd}
      onClick={() => change(value + by)}
    >
      <Icon name={by > 0 ? "plus" : "minus"} />
    </button>
  );
  return (
    <div className="tool-counter" data-repeats>
      {button(-1, value <= min)}
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={min}
        max={max}
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          if (Number.isInteger(target.valueAsNumber)) change(target.valueAsNumber);
          setTyped(target.value);
        }}
      />
      {button(1, value >= max)}
    </div>
  );
}
