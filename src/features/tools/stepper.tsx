import { type ReactNode, useRef } from "react";
import type { Stepper } from "#core/model/tool.ts";
import {
  isInLoop,
  isStoredPosition,
  jumpTo,
  type Position,
  positionOf,
  stepFrom,
  storedPositionOf,
} from "#core/tools/stepping.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { StepPager } from "./pager.tsx";
import { ResetButton } from "./reset-button.tsx";
import { StepText, wordsOfStep } from "./step-text.tsx";
import { useToolState } from "./tool-state.ts";

export function StepperView({ tool }: { tool: Stepper }): ReactNode {
  const { t } = useTranslation("tools");
  const { book } = useGame();
  const [stored, setStored] = useToolState(tool, isStoredPosition);
  const heading = useRef<HTMLDivElement>(null);
  const position = positionOf(tool, stored);
  const { steps, loop } = tool;
  const step = steps[position.step];
  if (!step) return null;

  const go = (to: Position): void => {
    setStored(storedPositionOf(tool, to));
    heading.current?.scrollIntoView({ block: "nearest" });
  };
  const [previous, next] = [stepFrom(tool, position, -1), stepFrom(tool, position, 1)];
  const roundName = (round: number): string => `${loop?.label} ${round}`;
  const round = isInLoop(loop, position.step) ? roundName(position.round) : undefined;
  const count = t("step", { step: position.step + 1, steps: steps.length });
  return (
    <>
      <div className="chips screen-only">
        <ResetButton label={t("restart")} state={stored} onChange={setStored} />
      </div>
      <div className="tool-step">
        <div ref={heading} role="status">
          <p className="visually-hidden">
            {round} {count}
          </p>
          <progress value={position.step + 1} max={steps.length} aria-hidden="true" />
          <h2>{wordsOfStep(tool, step, book).title}</h2>
        </div>
        <StepText key={position.step} tool={tool} step={step} />
      </div>
      <StepPager
        round={round}
        step={count}
        steps={steps.map((listed, place) => ({
          label: wordsOfStep(tool, listed, book).title,
          isCurrent: place === position.step,
          open: () => go(jumpTo(tool, position, place)),
        }))}
        nextLabel={next && next.round > position.round ? roundName(next.round) : undefined}
        onPrevious={previous && (() => go(previous))}
        onNext={next && (() => go(next))}
      />
    </>
  );
}
