import { type ReactNode, useState } from "react";
import { ROSTER_LIMITS } from "#core/records/saved-roster.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { ErrorMessage } from "#ui/error-message.tsx";

interface PointsFieldProps {
  label: string;
  value: number | undefined;
  onChange(value: number | undefined): void;
}

/** An amount of points that may be left empty. What is no such amount is not stored. */
export function PointsField({ label, value, onChange }: PointsFieldProps): ReactNode {
  const { t } = useTranslation("roster");
  const [refused, setRefused] = useState<string>();
  return (
    <div>
      <label className="field">
        <span className="label">{label}</span>
        <input
          className="input"
          type="number"
          inputMode="numeric"
          min={0}
          max={ROSTER_LIMITS.points}
          aria-invalid={refused !== undefined}
          value={refused ?? value ?? ""}
          onBlur={() => setRefused(undefined)}
          onChange={({ target }) => {
            setRefused(target.validity.valid ? undefined : target.value);
            if (target.validity.valid) onChange(target.value === "" ? undefined : target.valueAsNumber);
          }}
        />
      </label>
      <ErrorMessage>{refused !== undefined && t("badPoints", { most: ROSTER_LIMITS.points })}</ErrorMessage>
    </div>
  );
}
