import { Fragment, type MouseEvent, type ReactNode, use } from "react";
import type { Language } from "#core/model/language.ts";
import type { Rule } from "#core/model/rule.ts";
import { TranslatorContext, useTranslation } from "#i18n/use-translation.ts";
import { loadPack } from "#platform/packs.ts";
import { siteUrl } from "#platform/site.ts";
import { focusOnMount } from "#ui/focus-on-mount.ts";
import { GameContext, type OpenGame, useGame } from "#ui/game-context.ts";
import { loadTranslator } from "#ui/load-translator.ts";
import { QrCode } from "#ui/qr-code.tsx";
import { RuleLabels } from "#ui/rule/labels.tsx";
import { FittedPhoto } from "#ui/rule/photo-figure.tsx";
import { RuleText } from "#ui/rule/rule-text.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";
import { useFilledGame } from "#ui/use-filled-game.ts";
import { usePhotos } from "#ui/use-photos.ts";
import { useRuleLink } from "#ui/use-rule-link.ts";

function RuleCode({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation("table");
  const { ref } = useGame();
  const link = useRuleLink(rule);
  if (!link) return <p>{t("noCode")}</p>;
  const url = siteUrl(link);
  return (
    <figure className="table-code">
      <QrCode url={url} label={t("code")} />
      <figcaption className="muted">
        {url}
        {ref.imported && <p>{t("needsGame")}</p>}
      </figcaption>
    </figure>
  );
}

function Photos({ rule }: { rule: Rule }): ReactNode {
  return usePhotos(rule.id).map((photo) => <FittedPhoto key={photo.id} photo={photo} />);
}

interface ShownRulesProps {
  /** One rule, or all those of a section. */
  ids: string[];
  language: Language;
  /** Shows a rule's QR code in place of its text. */
  withCode: boolean;
  /** The text was reached by a link, which has gone with the last one, so it takes the focus. */
  focused: boolean;
  /** A link to these rules was tapped. */
  onFollow(ids: string[]): void;
}

/** A reference to a whole section lists its rules, and any other link to a rule has that rule's address. */
function rulesBehind(link: HTMLAnchorElement, { pack, book, path }: OpenGame): Rule[] {
  const listed = link.dataset.rules?.split(" ");
  return listed ? book.named(listed) : pack.rules.filter(({ id }) => siteUrl(path(id)) === link.origin + link.pathname);
}

/** Rules and all their labels in the onlooker's language, whatever the language of the app around them. */
export function ShownRules({ ids, language, withCode, focused, onFollow }: ShownRulesProps): ReactNode {
  const own = useGame();
  const isOwn = language === own.pack.language;
  const translator = use(loadTranslator(language));
  const pack = isOwn ? (own.unfilled ?? own.pack) : use(loadPack(own.ref, language));
  const game = useFilledGame(own.ref, pack);
  const rules = game?.book.named(ids) ?? [];
  if (!game || rules.length === 0) throw new Error(`The rule ${ids.join(", ")} is gone.`);

  // React passes the clicks of a term's panel through here too, although that panel is drawn elsewhere.
  const follow = (event: MouseEvent): void => {
    const link = (event.target as Element).closest("a");
    const linked = link ? rulesBehind(link, game) : [];
    if (linked.length === 0) return;
    // Neither the router nor the panel, which closes on any link, may see the click.
    event.preventDefault();
    event.stopPropagation();
    onFollow(linked.map(({ id }) => id));
  };
  return (
    <TranslatorContext value={translator}>
      <GameContext value={game}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <article ref={focused ? focusOnMount : undefined} lang={language} tabIndex={0} onClickCapture={follow}>
          {rules.map((rule) => (
            <Fragment key={rule.id}>
              <h3 lang={rule.language}>{rule.title}</h3>
              <RuleLabels rule={rule} />
              {withCode ? (
                <RuleCode rule={rule} />
              ) : (
                <>
                  <RuleText rule={rule} headingLevel={4} />
                  <Photos rule={rule} />
                  <SourceCredit rule={rule} />
                </>
              )}
            </Fragment>
          ))}
        </article>
      </GameContext>
    </TranslatorContext>
  );
}
