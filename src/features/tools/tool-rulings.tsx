import "#i18n/rulings-texts.ts";
import type { ReactNode } from "react";
import type { CalculatingTool } from "#core/model/tool.ts";
import { type Ruling, rulingCredit } from "#core/records/rulings.ts";
import type { Calculation } from "#core/tools/calculate.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Notice } from "#ui/rule/notice.tsx";
import { RulingNotices, rulingLabel } from "#ui/rule/ruling-notices.tsx";
import { useRulings } from "#ui/use-rulings.ts";

interface ToolRulingsProps {
  tool: CalculatingTool;
  calculation: Calculation;
}

/** The rulings that the result follows, and those in words that may change it and cannot be worked out. */
function useToolRulings({ tool, calculation }: ToolRulingsProps): { followed: Ruling[]; uncounted: Ruling[] } {
  const rulings = useRulings();
  const { followed, doubts, outcomes } = calculation;
  const cited = outcomes.flatMap(({ lines, messages, fields }) =>
    [
      ...lines.map(({ statement }) => statement),
      ...messages.map(({ message }) => message),
      ...fields.map(({ input }) => input),
    ].flatMap(({ cite }) => (cite && tool.rules[cite[0]]) ?? []),
  );
  const doubted = tool.doubts?.map(({ conflict }) => conflict);
  // Those on the rules that the result now cites come first. A battle rests on most of a game's rules, so each of its
  // steps shows only those.
  const inWords = [...rulings.on(cited), ...(tool.kind === "battle" ? [] : rulings.on(tool.rules))].filter(
    ({ conflict, reading }) => !reading && !(conflict && doubted?.includes(conflict.id)),
  );
  return {
    followed: followed.flatMap(({ conflict }) => rulings.settling(conflict) ?? []),
    uncounted: [...new Set([...doubts.flatMap(({ conflict }) => rulings.settling(conflict) ?? []), ...inWords])],
  };
}

/** A line or two by the result. */
export function RulingLines(props: ToolRulingsProps): ReactNode {
  const { t } = useTranslation();
  const { followed, uncounted } = useToolRulings(props);
  const [first] = uncounted;
  const credit = first && rulingCredit(first);
  return (
    <>
      {followed.length > 0 && (
        <p className="tool-ruled">
          {followed.map((ruling) => `${rulingLabel(ruling, t)}: ${ruling.reading?.short ?? ruling.text}`).join(" · ")}
        </p>
      )}
      {first && (
        <p className="tool-ruled tool-uncounted">
          <strong>{t("rulings:tool.uncountedLine", { count: uncounted.length })}</strong> {credit && `(${credit}) `}
          {first.text}
        </p>
      )}
    </>
  );
}

/** The same in full, above the breakdown, with the readings that the tool takes while nobody has ruled. */
export function RulingDetails(props: ToolRulingsProps): ReactNode {
  const { t } = useTranslation("rulings");
  const { followed, uncounted } = useToolRulings(props);
  const { assumed } = props.calculation;
  return (
    <>
      <RulingNotices rulings={followed} editable />
      {uncounted.length > 0 && (
        <>
          <p className="tool-uncounted">{t("tool.uncounted")}</p>
          <RulingNotices rulings={uncounted} />
        </>
      )}
      {assumed.length > 0 && (
        <Notice kind="note" label={t("tool.assumed")}>
          {assumed.map(({ id, readings, assumed: taken }) => (
            <p key={id}>{t("tool.assumes", { reading: readings.find((reading) => reading.id === taken)?.label })}</p>
          ))}
        </Notice>
      )}
    </>
  );
}
