import { type ReactNode, use } from "react";
import { Link } from "react-router";
import { searchAddress } from "#core/model/addresses.ts";
import type { Rule } from "#core/model/rule.ts";
import { isAtLevel } from "#core/model/rulebook.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { LevelTag, RuleLabels } from "./labels.tsx";
import { TextLevelContext } from "./level-context.ts";
import { RuleText } from "./rule-text.tsx";
import { StaticTextContext } from "./static-context.ts";
import { Tappable } from "./tappable.tsx";

function Preview({ rule, titled }: { rule: Rule; titled: boolean }): ReactNode {
  const { t } = useTranslation();
  const { path } = useGame();
  return (
    <article className="preview">
      {titled && <h3>{rule.title}</h3>}
      <RuleLabels rule={rule} />
      <StaticTextContext value={true}>
        <RuleText rule={rule} headingLevel={titled ? 4 : 3} />
      </StaticTextContext>
      <Link className="button" to={path(rule.id)}>
        {t("reference.open")}
      </Link>
    </article>
  );
}

interface ReferenceProps {
  rules: string[];
  /** Set when the reference is to a whole section. */
  section?: string;
  children: ReactNode;
}

/** A link to another rule, with a button that shows that rule without leaving the page. */
export function Reference({ rules: ids, section, children }: ReferenceProps): ReactNode {
  const { t } = useTranslation();
  const { book, path } = useGame();
  const isStatic = use(StaticTextContext);
  const level = use(TextLevelContext);
  const rules = book.named(ids);
  const [first] = rules;
  if (!first) return children;

  const several = rules.length > 1;
  const title = several ? t("section", { section }) : first.title;
  const link = (
    <>
      <Link to={several ? searchAddress(path(), section ?? "") : path(first.id)}>{children}</Link>
      {!several && !isAtLevel(first, level) && (
        <>
          {" "}
          <LevelTag level={first.level} />
        </>
      )}
    </>
  );
  if (isStatic) return link;
  const previews = rules.map((rule) => <Preview key={rule.id} rule={rule} titled={several} />);
  return (
    <>
      {link}
      <Tappable className="peek" label={t("reference.preview", { title })} title={title} explanation={previews} />
    </>
  );
}
