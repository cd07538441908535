import { type ReactNode, useRef, useState } from "react";
import { Link } from "react-router";
import { inlineText } from "#core/model/passages.ts";
import type { Rulebook } from "#core/model/rulebook.ts";
import type { Step, Stepper } from "#core/model/tool.ts";
import type { Block } from "#core/model/tree.ts";
import {
  isStoredPosition,
  jumpTo,
  type Position,
  positionOf,
  stepFrom,
  storedPositionOf,
} from "#core/tools/stepping.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Panel } from "#ui/panel.tsx";
import { Blocks, RuleText } from "#ui/rule/rule-text.tsx";
import { ToolLinks } from "./links.tsx";
import { ResetButton } from "./reset-button.tsx";
import { useToolState } from "./tool-state.ts";

/** A step that opens with a heading is named by it, and any other by its rule. */
function wordsOf(tool: Stepper, step: Step, book: Rulebook): { title: string; body: Block[] } {
  const rule = book.rules.get(tool.rules[step.rule] ?? "");
  const body = rule?.body.slice(...(step.blocks ?? [])) ?? [];
  const [first, ...rest] = body;
  if (step.blocks && first?.type === "heading") return { title: inlineText(first.children), body: rest };
  return { title: rule?.title ?? "", body };
}

function StepText({ tool, step }: { tool: Stepper; step: Step }): ReactNode {
  const { t } = useTranslation("tools");
  const { pack, book, path } = useGame();
  const rule = book.rules.get(tool.rules[step.rule] ?? "");
  if (!rule) return null;
  return (
    <>
      <RuleText rule={{ ...rule, body: wordsOf(tool, step, book).body }} headingLevel={3} />
      <ToolLinks tools={pack.tools.filter(({ id }) => id === step.tool)} />
      <div className="tool-step-rule">
        <Link to={path(rule.id)}>{t("wholeRule", { title: rule.title })}</Link>
        <div lang={rule.language}>
          <Blocks blocks={rule.body.slice(0, step.lead ?? 0)} headingLevel={3} />
        </div>
      </div>
    </>
  );
}

export function StepperView({ tool }: { tool: Stepper }): ReactNode {
  const { t } = useTranslation("tools");
  const { book } = useGame();
  const [stored, setStored] = useToolState(tool, isStoredPosition);
  const [isListOpen, setListOpen] = useState(false);
  const heading = useRef<HTMLDivElement>(null);
  const position = positionOf(tool, stored);
  const { steps, loop } = tool;
  const step = steps[position.step];
  if (!step) return null;

  const go = (to: Position | undefined): void => {
    if (to) setStored(storedPositionOf(tool, to));
    setListOpen(false);
    heading.current?.scrollIntoView({ block: "nearest" });
  };
  const [previous, next] = [stepFrom(tool, position, -1), stepFrom(tool, position, 1)];
  const roundName = (round: number): string => `${loop?.label} ${round}`;
  const isInLoop = loop && position.step >= loop.first && position.step <= loop.last;
  return (
    <>
      <div className="chips screen-only">
        <button type="button" className="chip" aria-haspopup="dialog" onClick={() => setListOpen(true)}>
          {t("allSteps")}
        </button>
        <ResetButton label={t("restart")} state={stored} onChange={setStored} />
      </div>
      <div className="tool-step">
        <div ref={heading} role="status">
          <p className="tool-step-count">
            {isInLoop && <strong>{roundName(position.round)}</strong>}
            <span>{t("step", { step: position.step + 1, steps: steps.length })}</span>
          </p>
          <progress value={position.step + 1} max={steps.length} aria-hidden="true" />
          <h2>{wordsOf(tool, step, book).title}</h2>
        </div>
        <StepText key={position.step} tool={tool} step={step} />
      </div>
      <div className="tool-bar tool-pager screen-only" data-repeats>
        <button type="button" className="button" disabled={!previous} onClick={() => go(previous)}>
          <Icon name="previous" />
          {t("previous")}
        </button>
        <button type="button" className="button button-primary" disabled={!next} onClick={() => go(next)}>
          {next && next.round > position.round ? roundName(next.round) : t("next")}
          <Icon name="next" />
        </button>
      </div>
      {isListOpen && (
        <Panel title={t("allSteps")} onClose={() => setListOpen(false)}>
          {steps.map((listed, place) => (
            <button
              key={place}
              type="button"
              className="row-link tool-step-link"
              aria-current={place === position.step ? "step" : undefined}
              onClick={() => go(jumpTo(tool, position, place))}
            >
              {wordsOf(tool, listed, book).title}
            </button>
          ))}
        </Panel>
      )}
    </>
  );
}
