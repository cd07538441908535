import { type ReactNode, useState } from "react";
import type { CalculatingTool } from "#core/model/tool.ts";
import type { Calculation, Outcome } from "#core/tools/calculate.ts";
import type { TotalChange } from "#core/tools/tally.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Choice } from "#ui/choice.tsx";
import { useGame } from "#ui/game-context.ts";
import { ConflictNotice } from "#ui/rule/conflict.tsx";
import { Notice } from "#ui/rule/notice.tsx";
import { useRulings } from "#ui/use-rulings.ts";
import { changeText, formatFigure, totalText } from "./figures.ts";
import { messageTexts, sidePrefix } from "./messages.ts";
import { CitedWording } from "./statements.tsx";
import { RulingDetails } from "./tool-rulings.tsx";
import { ToolValues } from "./tool-values.tsx";

interface LinesProps {
  tool: CalculatingTool;
  outcome: Outcome;
}

function ScoreLines({ tool, outcome: { lines, totals } }: LinesProps): ReactNode {
  const { t } = useTranslation("tools");
  // An amount needs no name where it is counted in what the result alone is counted in.
  const textOf = (change: TotalChange): string => {
    const { label } = tool.totals.find(({ id }) => id === change.total) ?? {};
    const isPlain = totals.length > 0 && totals.every(({ total }) => total.label === label);
    return isPlain ? formatFigure(change.amount) : changeText(tool, change);
  };
  return (
    <table className="tool-score">
      <thead>
        <tr className="label">
          {[t("for"), ...(tool.sides ?? [])].map((name, column) => (
            <th key={column} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ statement, changes, prefix }, place) => (
          <tr key={place} className={statement.sum ? "tool-sum" : undefined}>
            <th scope="row">
              <CitedWording tool={tool} statement={statement} prefix={prefix} />
            </th>
            {changes.map((ofSide, side) => (
              <td key={side}>{ofSide.map(textOf).join("\n") || "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Lines({ tool, outcome: { lines } }: LinesProps): ReactNode {
  return (
    <ul className="tool-lines">
      {lines.map(({ statement, changes, prefix }, place) => (
        <li key={place} className={statement.sum ? "tool-sum" : undefined}>
          <CitedWording tool={tool} statement={statement} prefix={prefix} />
          <p>{changes.flatMap((ofSide) => ofSide.map((change) => changeText(tool, change))).join(" · ")}</p>
        </li>
      ))}
    </ul>
  );
}

function Messages({ tool, outcome }: { tool: CalculatingTool; outcome: Outcome }): ReactNode {
  const { t } = useTranslation("tools");
  const wordings = (tone: string): ReactNode[] =>
    outcome.messages
      .filter(({ message }) => message.tone === tone && !message.answered)
      .map(({ message, sides }, place) => (
        <CitedWording key={place} tool={tool} statement={message} prefix={sidePrefix(tool, sides)} />
      ));
  const notices = (["illegal", "gap", "reconstructed", "note"] as const).filter((tone) => wordings(tone).length > 0);
  return (
    <>
      <div className="tool-verdict">{wordings("verdict")}</div>
      {notices.map((tone) => (
        <Notice key={tone} kind={tone === "illegal" ? "warning" : tone} label={t(`tone.${tone}`)}>
          {wordings(tone)}
        </Notice>
      ))}
    </>
  );
}

/** How the result comes about, line by line. Each reading of an open point has a breakdown of its own. */
export function Breakdown({ tool, calculation }: { tool: CalculatingTool; calculation: Calculation }): ReactNode {
  const { t } = useTranslation("tools");
  const { book } = useGame();
  const { doubts, assumed, outcomes } = calculation;
  const rulings = useRulings();
  const unsettled = [...assumed, ...doubts].filter(({ conflict }) => !rulings.settling(conflict));
  const [chosen, setChosen] = useState<string>();
  const nameOf = ({ readings }: Outcome): string => readings.join(", ");
  const outcome = outcomes.find((candidate) => nameOf(candidate) === chosen) ?? outcomes[0];
  const options = outcomes.map((candidate) => {
    const totals = candidate.totals.map((total) => `${total.total.label} ${totalText(total)}`);
    const result = totals.length > 0 ? totals : messageTexts(tool, candidate, "verdict", book);
    const label = (
      <>
        <strong>{result.join(" · ")}</strong> {nameOf(candidate)}
      </>
    );
    return { value: nameOf(candidate), label };
  });
  const isShared = ({ total }: TotalChange): boolean => tool.totals.some(({ id, shared }) => id === total && shared);
  const LinesView =
    tool.sides && !outcome.lines.every(({ changes }) => changes.flat().every(isShared)) ? ScoreLines : Lines;
  return (
    <>
      <RulingDetails tool={tool} calculation={calculation} />
      {outcomes.length > 1 && (
        <Choice label={t("readings")} options={options} value={nameOf(outcome)} onChange={setChosen} />
      )}
      {unsettled.map((doubt) =>
        doubt.conflict ? (
          <ConflictNotice key={doubt.id} id={doubt.conflict} />
        ) : (
          <Notice key={doubt.id} kind="conflict" label={t("doubt")}>
            <CitedWording tool={tool} statement={doubt} />
          </Notice>
        ),
      )}
      {outcome.lines.length > 0 && <LinesView tool={tool} outcome={outcome} />}
      <Messages tool={tool} outcome={outcome} />
      <ToolValues tool={tool} working={outcome} />
    </>
  );
}
