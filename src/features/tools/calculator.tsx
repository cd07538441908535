import { Fragment, type ReactNode, useRef, useState } from "react";
import type { Calculator, InputValue, InputValues } from "#core/model/tool.ts";
import { calculate } from "#core/tools/calculate.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { RuleCaveats } from "#ui/rule/notice.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";
import { Breakdown } from "./breakdown.tsx";
import { FieldView } from "./field.tsx";
import { ResetButton } from "./reset-button.tsx";
import { ResultBar } from "./result-bar.tsx";
import { useToolState } from "./tool-state.ts";

function isInputValues(value: unknown): value is InputValues {
  return Array.isArray(value) && value.every(Array.isArray);
}

export function CalculatorView({ tool }: { tool: Calculator }): ReactNode {
  const { t } = useTranslation("tools");
  const { book } = useGame();
  const [entered, setEntered] = useToolState(tool, isInputValues);
  // An example, with whatever the player changes in it, is never stored, so it cannot cost them a game's score.
  const [example, setExample] = useState<InputValues>();
  const [values, setValues] = example ? [example, setExample] : [entered, setEntered];
  const breakdown = useRef<HTMLElement>(null);
  const calculation = calculate(tool, values ?? []);
  const change = (name: string, value: InputValue): void => setValues([...new Map(values).set(name, value)]);
  const unsure = book.named(tool.rules).find((rule) => rule.unmarkedChanges);
  return (
    <>
      <div className="tool-intro">
        <p className="muted">{tool.summary}</p>
        <ResetButton label={t("reset")} state={entered} disabled={example !== undefined} onChange={setEntered} />
      </div>
      {unsure && <RuleCaveats rule={unsure} />}
      {tool.examples && (
        <div className="chips screen-only">
          {tool.examples.map((offered) => (
            <button key={offered.label} type="button" className="chip" onClick={() => setExample(offered.values)}>
              {offered.label}
            </button>
          ))}
        </div>
      )}
      {example && (
        <div className="tool-intro screen-only">
          <p role="status">{t("exampleShown")}</p>
          <button type="button" className="chip" onClick={() => setExample(undefined)}>
            {t("closeExample")}
          </button>
        </div>
      )}
      <div className={tool.sides ? "tool-form tool-form-sides" : "tool-form"}>
        {tool.sides && (
          <p className="tool-sides label" aria-hidden="true">
            <span>{tool.sides[0]}</span>
            <span>{tool.sides[1]}</span>
          </p>
        )}
        {calculation.outcomes[0].fields.map((field) => (
          <Fragment key={field.input.id}>
            {field.heading && <h2 className="label">{field.heading}</h2>}
            <FieldView tool={tool} field={field} onChange={change} />
          </Fragment>
        ))}
      </div>
      <section ref={breakdown} className="tool-breakdown" tabIndex={-1}>
        <h2>{t("breakdown")}</h2>
        <Breakdown tool={tool} calculation={calculation} />
      </section>
      <SourceCredit />
      <ResultBar
        tool={tool}
        outcomes={calculation.outcomes}
        onExplain={() => {
          breakdown.current?.focus({ preventScroll: true });
          breakdown.current?.scrollIntoView();
        }}
      />
    </>
  );
}
