import { type ReactNode, use, useMemo } from "react";
import { address } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import type { Rule } from "#core/model/rule.ts";
import { TranslatorContext, useTranslation } from "#i18n/use-translation.ts";
import { loadPack } from "#platform/packs.ts";
import { siteUrl } from "#platform/site.ts";
import { GameContext, openGame, useGame } from "#ui/game-context.ts";
import { loadTranslator } from "#ui/load-translator.ts";
import { QrCode } from "#ui/qr-code.tsx";
import { RuleLabels } from "#ui/rule/labels.tsx";
import { RuleText } from "#ui/rule/rule-text.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";

function RuleCode({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation("table");
  const { ref, key, pack } = useGame();
  if (ref.imported) return <p>{t("noCode")}</p>;
  const url = siteUrl(address(pack.language, key, rule.id));
  return (
    <figure className="table-code">
      <QrCode url={url} label={t("code")} />
      <figcaption className="muted">{url}</figcaption>
    </figure>
  );
}

interface ShownRuleProps {
  ruleId: string;
  language: Language;
  /** Shows the rule's QR code in place of its text. */
  withCode: boolean;
}

/** A rule and all its labels in the onlooker's language, whatever the language of the app around it. */
export function ShownRule({ ruleId, language, withCode }: ShownRuleProps): ReactNode {
  const own = useGame();
  const isOwn = language === own.pack.language;
  const translator = use(loadTranslator(language));
  const pack = isOwn ? own.pack : use(loadPack(own.ref, language));
  // A link that the onlooker taps leaves the owner's app in its own language.
  const game = useMemo(() => pack && { ...openGame(own.ref, pack), path: own.path }, [own, pack]);
  const rule = game?.book.rules.get(ruleId);
  if (!rule) throw new Error(`The rule ${ruleId} is gone.`);
  return (
    <TranslatorContext value={translator}>
      <GameContext value={game}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <article lang={language} tabIndex={0}>
          <h3 lang={rule.language}>{rule.title}</h3>
          <RuleLabels rule={rule} />
          {withCode ? (
            <RuleCode rule={rule} />
          ) : (
            <>
              <RuleText rule={rule} headingLevel={4} />
              <SourceCredit rule={rule} />
            </>
          )}
        </article>
      </GameContext>
    </TranslatorContext>
  );
}
