import type { ReactNode } from "react";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import type { DiffLayout } from "#ui/diff/diff-view.tsx";
import { useGame } from "#ui/game-context.ts";
import { Notice } from "#ui/rule/notice.tsx";
import { Blocks } from "#ui/rule/rule-text.tsx";
import { DocumentHistory } from "./document-history.tsx";
import { erratumOf } from "./erratum-kind.ts";
import { PassageChange } from "./passage-change.tsx";

/** All that is known of a rule's past, and a word on what is not. Only a known wording makes a diff. */
export function RuleHistory({ rule, layout }: { rule: Rule; layout?: DiffLayout }): ReactNode {
  const { t } = useTranslation("errata");
  const { changes = [], history, erratum, language } = rule;
  return (
    <>
      {changes.map((change, place) =>
        change.at === undefined ? (
          <PassageChange key={place} change={change} language={language} layout={layout} />
        ) : (
          <DocumentHistory key={place} rule={rule} change={change} layout={layout} />
        ),
      )}
      {history && (
        <Notice kind="note" label={t("history.note")}>
          <div className="prose errata-note" lang={language}>
            <Blocks blocks={history} headingLevel={3} />
          </div>
        </Notice>
      )}
      {changes.length === 0 && erratum !== "added" && (
        <p className="muted">{t(erratum === "clarified" ? "history.clarified" : "history.unknown")}</p>
      )}
    </>
  );
}

export function RuleHistorySection({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation("errata");
  const { usualErratum } = useGame().book;
  // With no past to show, it would say the same below most of the game's rules. The errata page still says it.
  const isUsual = rule.erratum === usualErratum && !rule.changes && !rule.history;
  if (!erratumOf(rule) || isUsual) return null;
  return (
    <section className="errata-history">
      {(rule.changes || rule.history) && <h2 className="label">{t("history.title")}</h2>}
      <RuleHistory rule={rule} />
    </section>
  );
}
