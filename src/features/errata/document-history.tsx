import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { bodyAt } from "#core/model/errata.ts";
import type { Change, Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { type DiffLayout, DiffView } from "#ui/diff/diff-view.tsx";
import { SelectField } from "#ui/fields.tsx";
import { useGame } from "#ui/game-context.ts";
import { Notice } from "#ui/rule/notice.tsx";
import { Blocks } from "#ui/rule/rule-text.tsx";
import { datedLabel } from "#ui/rule/source-credit.tsx";

interface DocumentHistoryProps {
  rule: Rule;
  /** The change that the join made. */
  change: Change;
  layout?: DiffLayout;
}

/** What each document did to a rule, the latest first, and the whole rule as it stood at any of them. */
export function DocumentHistory({ rule, change: { wordings }, layout }: DocumentHistoryProps): ReactNode {
  const { t } = useTranslation("errata");
  const { pack, path } = useGame();
  const [at, setAt] = useState("");
  const earlier = wordings.slice(0, -1).map(({ document = rule.document }) => document);
  const steps = wordings.slice(1).map((wording, place) => ({ ...wording, before: wordings[place]?.text ?? [] }));
  return (
    <>
      {steps.toReversed().map(({ document = rule.document, entries: [entry] = [], before, text }) => (
        <div key={document} className="errata-change">
          <p className="errata-caption muted">
            {entry ? <Link to={path(entry)}>{datedLabel(pack.game, document)}</Link> : datedLabel(pack.game, document)}
          </p>
          <div lang={rule.language}>
            <DiffView before={before} after={text} layout={layout} />
          </div>
        </div>
      ))}
      <div className="screen-only">
        <SelectField label={t("history.asItStood")} value={at} onChange={setAt}>
          <option value="">{t("history.chooseDocument")}</option>
          {earlier.map((document) => (
            <option key={document} value={document}>
              {datedLabel(pack.game, document)}
            </option>
          ))}
        </SelectField>
        {earlier.includes(at) && (
          <Notice kind="warning" label={t("history.notInForce")}>
            <div className="prose errata-note" lang={rule.language}>
              <Blocks blocks={bodyAt(rule, pack.game.documents, at)} headingLevel={3} />
            </div>
          </Notice>
        )}
      </div>
    </>
  );
}
