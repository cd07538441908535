import { createContext, type ReactNode } from "react";
import { inlineText } from "#core/model/passages.ts";
import type { FilledGap } from "#core/model/tree.ts";
import { areQuotable, overridesOf } from "#core/records/overrides.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { useRulings } from "#ui/use-rulings.ts";
import { rulingLabel, rulingSubject } from "./ruling-notices.tsx";

/** The id of the rule whose diagrams are drawn inside. */
export const DrawnRuleContext = createContext<string | undefined>(undefined);

function correctionText({ mark, children }: FilledGap): string {
  return mark.kind === "remark" ? inlineText(children) : `${inlineText(mark.children)} → ${inlineText(children)}`;
}

/**
 * A rule's rulings and corrections, to stand by a figure that does not follow them. It has no paragraphs, since a sheet
 * would cut it from its diagram at one.
 */
export function OverridesNote({ rule, over }: { rule: string; over: "diagram" | "figure" }): ReactNode {
  const { t } = useTranslation();
  const { book } = useGame();
  const overrides = overridesOf(rule, book, useRulings());
  if (!overrides) return null;
  const { rulings, corrections } = overrides;
  const areQuoted = areQuotable(rulings);
  const lines = [
    ...rulings.map((ruling) => {
      const quotation = [rulingSubject(ruling, book, rule), ruling.text].filter(Boolean).join(": ");
      return { source: rulingLabel(ruling, t), words: areQuoted ? quotation : t("ruling.readAbove") };
    }),
    ...corrections.map((value) => ({
      source: value.event === undefined ? t("mark.filled.name") : t("mark.filled.event", { event: value.event }),
      words: correctionText(value),
    })),
  ];
  const distinct = new Map(lines.map((line) => [`${line.source}\n${line.words}`, line]));
  return (
    <div className="notice notice-ruling overrides" role="note">
      <span className="label">{t(`ruling.over.${over}`)}</span>
      {[...distinct].map(([key, { source, words }]) => (
        <span key={key} className="ruling-text">
          <strong>{source}:</strong> {words}
        </span>
      ))}
    </div>
  );
}
