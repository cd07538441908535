import type { ReactNode } from "react";
import type { CalculatingTool } from "#core/model/tool.ts";
import type { Calculation } from "#core/tools/calculate.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { totalText } from "./figures.ts";
import { messageTexts } from "./messages.ts";
import { RulingLines } from "./tool-rulings.tsx";

interface ResultBarProps {
  tool: CalculatingTool;
  calculation: Calculation;
  onExplain(): void;
}

/** Stays in sight while the form scrolls. Where the readings disagree and nobody has ruled, it gives them all. */
export function ResultBar({ tool, calculation, onExplain }: ResultBarProps): ReactNode {
  const { t } = useTranslation("tools");
  const { book } = useGame();
  const { outcomes } = calculation;
  const either = (texts: string[], word = t("or")): string => [...new Set(texts)].filter(Boolean).join(` ${word} `);
  const [illegal] = outcomes.flatMap((outcome) => messageTexts(tool, outcome, "illegal", book));
  const verdicts = outcomes.map((outcome) => messageTexts(tool, outcome, "verdict", book).join(" "));
  const verdict = illegal ? "" : either(verdicts, "/");
  const { totals } = outcomes[0];
  return (
    <div className="tool-bar tool-result">
      <div role="status" aria-label={t("result")}>
        {totals.length > 0 && (
          <dl className={illegal && "tool-void"}>
            {totals.map(({ total }) => (
              <div key={total.id}>
                <dt>{tool.sides && !total.shared ? `${total.label} · ${tool.sides.join(" : ")}` : total.label}</dt>
                <dd>
                  {either(outcomes.flatMap((one) => one.totals.filter((its) => its.total === total).map(totalText)))}
                </dd>
              </div>
            ))}
          </dl>
        )}
        {illegal && <p className="error">{illegal}</p>}
        {verdict && <p className="tool-verdict">{verdict}</p>}
        {outcomes.length > 1 && (
          <p className="tool-unsettled">
            {outcomes.length > 2
              ? t("unsettled")
              : t("twoReadings", { readings: either(outcomes.flatMap(({ readings }) => readings)) })}
          </p>
        )}
        <RulingLines tool={tool} calculation={calculation} />
      </div>
      <button type="button" className="icon-button screen-only" aria-label={t("breakdown")} onClick={onExplain}>
        <Icon name="down" />
      </button>
    </div>
  );
}
