import { type ReactNode, useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";

interface ResetButtonProps<State> {
  label: string;
  state: State | null;
  disabled?: boolean;
  onChange(state: State | null): void;
}

/** A stray thumb must not cost a game's turn count, so a reset can be taken back until the next entry. */
export function ResetButton<State>({ label, state, disabled, onChange }: ResetButtonProps<State>): ReactNode {
  const { t } = useTranslation("tools");
  const [cleared, setCleared] = useState<State | null>(null);
  const swap = (): void => {
    onChange(state === null ? cleared : null);
    setCleared(state);
  };
  return (
    <button
      type="button"
      className="chip screen-only"
      disabled={disabled || (state === null && cleared === null)}
      onClick={swap}
    >
      {state === null && cleared !== null ? t("undoReset") : label}
    </button>
  );
}
