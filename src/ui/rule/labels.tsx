import type { ReactNode } from "react";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { hrefOf } from "#platform/site.ts";
import { useGame, useLevel } from "#ui/game-context.ts";
import { PlainLinks } from "#ui/plain-links.tsx";

const MOST_SECTIONS_LISTED = 3;

/** A rule's sections in little room. Content lists a run of sections in order, so a long one is shown by its ends. */
export function sectionLabel({ sections }: Pick<Rule, "sections">): string {
  return sections.length > MOST_SECTIONS_LISTED ? `${sections[0]} … ${sections.at(-1)}` : sections.join(", ");
}

export function LevelTag({ level }: { level: string | undefined }): ReactNode {
  const { book, pack } = useGame();
  const known = book.levels.get(level ?? "");
  if (!known) return null;
  // Levels differ in small figures, so neighbouring ones get different shapes and not just different words.
  return (
    <span className={`tag ${pack.game.levels.indexOf(known) % 2 ? "tag-solid" : "tag-accent"}`}>{known.title}</span>
  );
}

/** Names a level once, above a run of its chapters, unless it is the one that the player chose. */
export function LevelHeading({ level, previous }: { level?: string; previous?: { level?: string } }): ReactNode {
  const { t } = useTranslation();
  const chosen = useLevel();
  if ((level ?? chosen) === (previous?.level ?? chosen)) return null;
  return (
    <p className="level-heading">
      {level ? <LevelTag level={level} /> : <span className="tag">{t("level.all")}</span>}
    </p>
  );
}

export function ErratumTag({ erratum }: Pick<Rule, "erratum">): ReactNode {
  const { t } = useTranslation();
  return erratum && <span className={`tag tag-${erratum}`}>{t(`erratum.${erratum}`)}</span>;
}

interface RuleLabelsProps {
  rule: Rule;
  /** Also shows the kind of erratum that most of the game's rules are, for a page that is about those kinds. */
  withUsual?: boolean;
}

export function RuleLabels({ rule, withUsual }: RuleLabelsProps): ReactNode {
  const { usualErratum } = useGame().book;
  const erratum = withUsual || rule.erratum !== usualErratum ? rule.erratum : undefined;
  const hasLabels = rule.sections.length > 0 || rule.level || erratum;
  if (!hasLabels) return null;
  return (
    <p className="labels">
      {rule.sections.length > 0 && <span className="section-number">§ {rule.sections.join(", ")}</span>}
      <LevelTag level={rule.level} />
      <ErratumTag erratum={erratum} />
    </p>
  );
}

interface RuleLinksProps {
  rules: Rule[];
  /** The id of the rule on show. */
  current?: string;
  /** Leave out level tags where the page already names the level. */
  withoutLevels?: boolean;
  /** A rule of several sections is numbered by one of these, if it has one. */
  near?: string[];
}

export function RuleLinks({ rules, current, withoutLevels, near }: RuleLinksProps): ReactNode {
  const { path } = useGame();
  const numbered = rules.some((rule) => rule.sections.length > 0);
  return (
    <PlainLinks as="ul" className="rule-links">
      {rules.map((rule) => (
        <li key={rule.id}>
          <a href={hrefOf(path(rule.id))} aria-current={rule.id === current ? "page" : undefined}>
            {numbered && (
              <span className="section-number">
                {rule.sections.find((section) => near?.includes(section)) ?? rule.sections[0]}
              </span>
            )}
            <span>
              {rule.title} {!withoutLevels && <LevelTag level={rule.level} />}
              {rule.erratum === "removed" && <ErratumTag erratum={rule.erratum} />}
            </span>
          </a>
        </li>
      ))}
    </PlainLinks>
  );
}
