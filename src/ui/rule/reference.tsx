import { type ComponentType, createContext, type ReactNode, use } from "react";
import { Link } from "react-router";
import { searchAddress } from "#core/model/addresses.ts";
import type { Rule } from "#core/model/rule.ts";
import { isAtLevel } from "#core/model/rulebook.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { LevelTag } from "./labels.tsx";
import { TextLevelContext } from "./level-context.ts";
import { PreviewedLink } from "./previewed-link.tsx";
import { StaticTextContext } from "./static-context.ts";

export interface RulePreviewProps {
  rule: Rule;
  /** The panel shows several rules, so each needs its own title. */
  titled: boolean;
}

/** A preview is rule text, which holds references in turn. The app supplies it, so that imports make no circle. */
export const RulePreviewContext = createContext<ComponentType<RulePreviewProps> | undefined>(undefined);

interface ReferenceProps {
  rules: string[];
  /** Set when the reference is to a whole section. */
  section?: string;
  children: ReactNode;
}

/** A link to another rule, which can show that rule without leaving the page. */
export function Reference({ rules: ids, section, children }: ReferenceProps): ReactNode {
  const { t } = useTranslation();
  const { book, path } = useGame();
  const isStatic = use(StaticTextContext);
  const Preview = use(RulePreviewContext);
  const level = use(TextLevelContext);
  const rules = book.named(ids);
  const [first] = rules;
  if (!first) return children;

  const several = rules.length > 1;
  const link = {
    to: several ? searchAddress(path(), section ?? "") : path(first.id),
    "data-rules": several ? ids.join(" ") : undefined,
    children,
  };
  const tag = !several && !isAtLevel(first, level) && (
    <>
      {" "}
      <LevelTag level={first.level} />
    </>
  );
  return (
    <>
      {isStatic || !Preview ? (
        <Link {...link} />
      ) : (
        <PreviewedLink
          {...link}
          heading={several ? t("section", { section }) : first.title}
          preview={rules.map((rule) => <Preview key={rule.id} rule={rule} titled={several} />)}
        />
      )}
      {tag}
    </>
  );
}
