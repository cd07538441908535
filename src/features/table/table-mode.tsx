import { type ReactNode, Suspense, useDeferredValue, useEffect, useState } from "react";
import { LANGUAGES } from "#core/model/language.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { holdScreen } from "#platform/wake-lock.ts";
import { Boundary } from "#ui/boundary.tsx";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Panel } from "#ui/panel.tsx";
import { ShownRules } from "./shown-rule.tsx";
import { WakeStatus } from "./wake-status.tsx";

/** The rule fills the screen for the player across the table. The controls stay with the phone's owner. */
export default function TableMode({ ruleId, onClose }: { ruleId: string; onClose(): void }): ReactNode {
  const { t } = useTranslation("table");
  const { pack } = useGame();
  const [turned, setTurned] = useState(false);
  const [withCode, setWithCode] = useState(false);
  const [language, setLanguage] = useState(pack.language);
  // The rules behind each link that was followed, the last of them on show.
  const [trail, setTrail] = useState<string[][]>();
  const shownLanguage = useDeferredValue(language);
  const other = LANGUAGES.find((candidate) => candidate !== pack.language) ?? pack.language;
  useEffect(holdScreen, []);

  const toggle = (pressed: boolean, press: () => void, label: ReactNode): ReactNode => (
    <button type="button" className="chip" aria-pressed={pressed} onClick={press}>
      {label}
    </button>
  );
  return (
    <Panel title={pack.game.shortTitle} className="table-mode" onClose={onClose}>
      <div className="table-stage" data-turned={turned || undefined}>
        <Boundary resetKey={shownLanguage} fallback={() => <p className="error">{t("notLoaded")}</p>}>
          <Suspense>
            <ShownRules
              key={`${withCode} ${trail?.length}`}
              ids={trail?.at(-1) ?? [ruleId]}
              language={shownLanguage}
              withCode={withCode}
              focused={trail !== undefined && !withCode}
              onFollow={(ids) => setTrail([...(trail ?? []), ids])}
            />
          </Suspense>
        </Boundary>
      </div>
      <WakeStatus />
      <div className="chips">
        {trail && trail.length > 0 && (
          <button
            type="button"
            className="chip table-back"
            aria-label={t("back")}
            onClick={() => setTrail(trail.slice(0, -1))}
          >
            <Icon name="previous" />
          </button>
        )}
        {toggle(turned, () => setTurned(!turned), t("turn"))}
        {toggle(
          language === other,
          () => setLanguage(language === other ? pack.language : other),
          <span lang={other}>{t(`common:language.${other}`)}</span>,
        )}
        {toggle(withCode, () => setWithCode(!withCode), t("code"))}
      </div>
    </Panel>
  );
}
