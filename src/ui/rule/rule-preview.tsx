import type { ReactNode } from "react";
import { Link } from "react-router";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { RuleLabels } from "./labels.tsx";
import type { RulePreviewProps } from "./reference.tsx";
import { RuleText } from "./rule-text.tsx";
import { StaticTextContext } from "./static-context.ts";

/** The rule that a reference leads to, as the reference's panel shows it. */
export function RulePreview({ rule, titled }: RulePreviewProps): ReactNode {
  const { t } = useTranslation();
  const { path } = useGame();
  return (
    <article className="preview">
      {titled && <h3>{rule.title}</h3>}
      <RuleLabels rule={rule} />
      <StaticTextContext value={true}>
        <RuleText rule={rule} headingLevel={titled ? 4 : 3} />
      </StaticTextContext>
      <p className="preview-onward">
        <Link className="button button-primary" to={path(rule.id)}>
          {t("reference.open")}
        </Link>
      </p>
    </article>
  );
}
