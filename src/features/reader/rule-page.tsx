import { Fragment, type ReactNode } from "react";
import { Link, useParams } from "react-router";
import { plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { AfterFirstFrame } from "#ui/first-frame.tsx";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { NotFound } from "#ui/not-found.tsx";
import { Page } from "#ui/page.tsx";
import { RuleLabels, RuleLinks } from "#ui/rule/labels.tsx";
import { RuleText } from "#ui/rule/rule-text.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";
import { ShareButton } from "#ui/share-button.tsx";
import { Slot } from "#ui/slot.tsx";
import { useRuleLink } from "#ui/use-rule-link.ts";
import { Pager } from "./pager.tsx";
import { PrintedConflicts } from "./printed-conflicts.tsx";

const DESCRIPTION_LENGTH = 160;

function TwinLinks({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation("reader");
  const { book, path } = useGame();
  return book.named(rule.twins).map((twin) => (
    <Link key={twin.id} className="twin-link" to={path(twin.id)}>
      <Icon name="twin" />
      {t("rule.twin", { level: book.levels.get(twin.level ?? "")?.title ?? twin.title })}
    </Link>
  ));
}

function RelatedRules({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation("reader");
  const { book, path } = useGame();
  const groups = [
    { title: t("rule.sameSection", { count: rule.sections.length }), rules: book.sameSection(rule) },
    { title: t("rule.citedBy"), rules: book.named(rule.citedBy) },
  ].filter((group) => group.rules.length > 0);
  return (
    <aside className="related" aria-label={t("rule.related")}>
      {groups.map(({ title, rules }) => (
        <section key={title}>
          <h2 className="label">{title}</h2>
          <RuleLinks
            rules={rules}
            near={rule.sections}
            withoutLevels={rules.every(({ level }) => level === rule.level)}
          />
        </section>
      ))}
      <Pager previous={book.neighbour(rule, -1)} next={book.neighbour(rule, 1)} pathOf={path} />
    </aside>
  );
}

function RuleShareButton({ rule, title }: { rule: Rule; title: string }): ReactNode {
  const link = useRuleLink(rule);
  return link && <ShareButton title={title} path={link} />;
}

export function RulePage(): ReactNode {
  const { pack, book, path } = useGame();
  const rule = book.rules.get(useParams().rule ?? "");
  if (!rule) return <NotFound />;
  const title = [rule.title, book.levels.get(rule.level ?? "")?.title].filter(Boolean).join(" · ");
  return (
    // The key keeps one rule's open panels and drafts from passing to the next.
    <Fragment key={rule.id}>
      <Page title={title} description={plainText(rule.body.slice(0, 1)).slice(0, DESCRIPTION_LENGTH)} className="rule">
        <p className="crumbs">
          <Link to={path()}>{pack.game.shortTitle}</Link>
          <Link to={path("chapter", rule.chapter)}>{book.chapters.get(rule.chapter)?.title}</Link>
        </p>
        <h1 lang={rule.language}>{rule.title}</h1>
        <RuleLabels rule={rule} />
        <RuleText rule={rule} anchored />
        <PrintedConflicts rule={rule} />
        <AfterFirstFrame>
          <TwinLinks rule={rule} />
          <Slot name="ruleSections" rule={rule} />
          <SourceCredit rule={rule} />
          <div className="actions">
            <Slot name="ruleActions" rule={rule} />
            <RuleShareButton rule={rule} title={title} />
          </div>
        </AfterFirstFrame>
      </Page>
      <AfterFirstFrame>
        <RelatedRules rule={rule} />
      </AfterFirstFrame>
    </Fragment>
  );
}
