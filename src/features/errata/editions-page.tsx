import "#i18n/errata-pages-texts.ts";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import type { Comparison } from "#core/diff/compare-editions.ts";
import { address, gameRefOf } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import { tellingTitle } from "#core/records/game-titles.ts";
import type { ImportedGame } from "#core/records/imported-game.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { compareInWorker } from "#platform/compare-in-worker.ts";
import { importedGames, loadPack } from "#platform/packs.ts";
import { SelectField } from "#ui/fields.tsx";
import { GameContext, type OpenGame, openGame, useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Page } from "#ui/page.tsx";
import { DevicePicturesContext } from "#ui/rule/picture-image.tsx";
import { useStore } from "#ui/use-store.ts";
import { Differences } from "./differences.tsx";
import { useAddressFields } from "./use-address-fields.ts";

type Ids = Record<"old" | "new", string>;
type Outcome = (Comparison & { newer: OpenGame }) | "working" | "failed";

async function compare(ids: string[], language: Language, signal: AbortSignal): Promise<Outcome> {
  const [before, after] = await Promise.all(ids.map((id) => loadPack({ id, imported: true }, language)));
  if (!before || !after) return "failed";
  const newer = openGame({ id: ids[1] ?? "", imported: true }, after);
  return { ...(await compareInWorker(before.rules, after.rules, signal)), newer };
}

/** It is keyed by what it compares, so choosing other editions cancels the comparison and starts afresh. */
function Result({ old: oldId, new: newId }: Ids): ReactNode {
  const { t } = useTranslation("errata-pages");
  const language = useLanguage();
  const [outcome, setOutcome] = useState<Outcome>("working");
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    compare([oldId, newId], language, signal).then(setOutcome, () => signal.aborted || setOutcome("failed"));
    return () => controller.abort();
  }, [oldId, newId, language]);

  const done = typeof outcome === "object";
  const differs = done && outcome.differences.length > 0;
  return (
    <>
      <p className="muted" role="status">
        {differs ? t("editions.unchanged", { count: outcome.unchanged }) : t(`editions.${done ? "same" : outcome}`)}
      </p>
      {differs && (
        <GameContext value={outcome.newer}>
          <DevicePicturesContext value={true}>
            <Differences differences={outcome.differences} />
          </DevicePicturesContext>
        </GameContext>
      )}
    </>
  );
}

function Chooser({ games }: { games: ImportedGame[] }): ReactNode {
  const { t } = useTranslation("errata-pages");
  const { ref } = useGame();
  const language = useLanguage();
  const { fields: asked, set: setIds } = useAddressFields("old", "new");
  const known = (key: string): string => games.find(({ id }) => id === gameRefOf(key).id)?.id ?? "";
  const ids: Ids = { old: known(asked.old), new: known(asked.new || (ref.imported ? ref.id : "")) };
  const hashOf = (id: string): string | undefined => games.find((game) => game.id === id)?.entries[language].hash;
  const titles = games.map(({ entries }) => entries[language].title);
  return (
    <>
      <div className="errata-pick errata-pick-games">
        {(["old", "new"] as const).map((end) => (
          <SelectField
            key={end}
            label={t(end === "old" ? "errata:older" : "errata:newer")}
            value={ids[end]}
            onChange={(value) => setIds({ ...ids, [end]: value })}
          >
            <option value="">{t("editions.choose")}</option>
            {games.map(({ id, entries }) => (
              <option key={id} value={id}>
                {tellingTitle(entries[language].title, titles)}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      {ids.old && ids.new && (
        <>
          <p className="buttons">
            <button type="button" className="chip" onClick={() => setIds({ old: ids.new, new: ids.old })}>
              <Icon name="twin" />
              {t("editions.swap")}
            </button>
          </p>
          <Result key={[ids.old, ids.new, hashOf(ids.old), hashOf(ids.new)].join()} {...ids} />
        </>
      )}
    </>
  );
}

export default function EditionsPage(): ReactNode {
  const { t } = useTranslation("errata-pages");
  const language = useLanguage();
  const games = useStore(importedGames);
  return (
    <Page title={t("errata:editions.title")} className="errata-page">
      <h1>{t("errata:editions.title")}</h1>
      <p className="lead">{t("editions.lead")}</p>
      {games && games.length >= 2 && <Chooser games={games} />}
      {games && games.length < 2 && (
        <>
          <p>{t("editions.needTwo")}</p>
          <p className="buttons">
            <Link className="button" to={address(language, "library")}>
              {t("editions.toLibrary")}
            </Link>
          </p>
        </>
      )}
    </Page>
  );
}
