import type { ComponentProps, ReactNode } from "react";

/** Whatever else is given goes to the control itself. */
type FieldProps<Control extends "input" | "textarea" | "select"> = Omit<ComponentProps<Control>, "onChange"> & {
  label: string;
  onChange?(value: string): void;
};

function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label className="field">
      <span className="label">{label}</span>
      {children}
    </label>
  );
}

export function TextField({ label, onChange, ...control }: FieldProps<"input">): ReactNode {
  return (
    <Labelled label={label}>
      <input className="input" {...control} onChange={({ target }) => onChange?.(target.value)} />
    </Labelled>
  );
}

export function TextAreaField({ label, onChange, ...control }: FieldProps<"textarea">): ReactNode {
  return (
    <Labelled label={label}>
      <textarea className="input" {...control} onChange={({ target }) => onChange?.(target.value)} />
    </Labelled>
  );
}

export function SelectField({ label, onChange, ...control }: FieldProps<"select">): ReactNode {
  return (
    <Labelled label={label}>
      <select className="input" {...control} onChange={({ target }) => onChange?.(target.value)} />
    </Labelled>
  );
}
