import { type ReactNode, useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { Panel } from "#ui/panel.tsx";

interface ListedStep {
  label: ReactNode;
  isCurrent: boolean;
  open(): void;
}

interface StepPagerProps {
  /** Where the players are: the round, if they are in one, and the step. */
  round?: string;
  step: string;
  steps: ListedStep[];
  /** Words for the way on, where "Next" would say too little. */
  nextLabel?: string;
  /** Each is left out at its end of the steps. */
  onPrevious?(): void;
  onNext?(): void;
}

/** Stays under the thumb: the way back, the place, which opens the list of steps, and the way on. */
export function StepPager({ round, step, steps, nextLabel, onPrevious, onNext }: StepPagerProps): ReactNode {
  const { t } = useTranslation("tools");
  const [isListOpen, setListOpen] = useState(false);
  return (
    <div className="tool-bar tool-pager screen-only">
      <button
        type="button"
        className="button"
        aria-label={t("previous")}
        disabled={!onPrevious}
        onClick={onPrevious}
        data-repeats
      >
        <Icon name="previous" />
      </button>
      <button type="button" className="button tool-place" aria-haspopup="dialog" onClick={() => setListOpen(true)}>
        <span>
          <strong>{round ?? step}</strong> {round && step}
          <span className={round ? "visually-hidden" : undefined}> {t("allSteps")}</span>
        </span>
      </button>
      <button type="button" className="button button-primary" disabled={!onNext} onClick={onNext} data-repeats>
        {nextLabel ?? t("next")}
        <Icon name="next" />
      </button>
      {isListOpen && (
        <Panel title={t("allSteps")} onClose={() => setListOpen(false)}>
          {steps.map(({ label, isCurrent, open }, place) => (
            <button
              key={place}
              type="button"
              className="row-link tool-step-link"
              // The list opens at the current step. React's own autoFocus acts before the dialog is open.
              ref={(button) => void button?.toggleAttribute("autofocus", isCurrent)}
              aria-current={isCurrent ? "step" : undefined}
              onClick={() => {
                setListOpen(false);
                open();
              }}
            >
              {label}
            </button>
          ))}
        </Panel>
      )}
    </div>
  );
}
