import { type ReactNode, useRef, useState } from "react";
import type { Calculator, InputValues } from "#core/model/tool.ts";
import { calculate } from "#core/tools/calculate.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { RuleCaveats } from "#ui/rule/notice.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";
import { useRulings } from "#ui/use-rulings.ts";
import { Breakdown } from "./breakdown.tsx";
import { Examples } from "./examples.tsx";
import { ResetButton } from "./reset-button.tsx";
import { ResultBar } from "./result-bar.tsx";
import { showSection } from "./show-section.ts";
import { ToolForm } from "./tool-form.tsx";
import { useToolState } from "./tool-state.ts";

export function isInputValues(value: unknown): value is InputValues {
  return Array.isArray(value) && value.every(Array.isArray);
}

interface CalculatorViewProps {
  tool: Calculator;
  /** Values for the inputs that the player has not changed. */
  filled?: InputValues;
  /** Stands above the inputs. */
  children?: ReactNode;
}

export function CalculatorView({ tool, filled = [], children }: CalculatorViewProps): ReactNode {
  const { t } = useTranslation("tools");
  const { book } = useGame();
  const [entered, setEntered] = useToolState(tool, isInputValues);
  const [example, setExample] = useState<InputValues>();
  const [values, setValues] = example ? [example, setExample] : [entered, setEntered];
  const breakdown = useRef<HTMLElement>(null);
  const calculation = calculate(tool, example ?? [...filled, ...(entered ?? [])], useRulings());
  const unsure = book.named(tool.rules).find((rule) => rule.unmarkedChanges);
  return (
    <>
      <div className="tool-intro">
        <p className="muted">{tool.summary}</p>
        <ResetButton label={t("reset")} state={entered} disabled={example !== undefined} onChange={setEntered} />
      </div>
      {unsure && <RuleCaveats rule={unsure} />}
      <Examples examples={tool.examples} isShown={example !== undefined} onShow={setExample} />
      {!example && children}
      <ToolForm tool={tool} fields={calculation.outcomes[0].fields} values={values ?? []} onChange={setValues} />
      <section ref={breakdown} className="tool-breakdown" tabIndex={-1}>
        <h2>{t("breakdown")}</h2>
        <Breakdown tool={tool} calculation={calculation} />
      </section>
      <SourceCredit />
      <ResultBar tool={tool} calculation={calculation} onExplain={() => showSection(breakdown.current)} />
    </>
  );
}
