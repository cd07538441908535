import type { ReactNode } from "react";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import type { DiffLayout } from "#ui/diff/diff-view.tsx";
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
  if (!erratumOf(rule)) return null;
  return (
    <section className="errata-history">
      {(rule.changes || rule.history) && <h2 className="label">{t("history.title")}</h2>}
      <RuleHistory rule={rule} />
    </section>
  );
}
