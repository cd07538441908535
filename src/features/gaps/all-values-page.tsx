import "#i18n/gaps-texts.ts";
import { type ReactNode, Suspense } from "react";
import { address, gameRefOf } from "#core/model/addresses.ts";
import type { StoredValue } from "#core/records/stored-value.ts";
import { groupBy } from "#core/text/group.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { storedValues } from "#platform/stored-values.ts";
import { Boundary } from "#ui/boundary.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { Page } from "#ui/page.tsx";
import { usePack } from "#ui/use-pack.ts";
import { useStore } from "#ui/use-store.ts";
import { ValueList } from "./value-list.tsx";

function ValuesAlone({ values, reason }: { values: StoredValue[]; reason: string }): ReactNode {
  return (
    <section>
      <h2>{values[0]?.gameTitle}</h2>
      <p className="muted">{reason}</p>
      <ValueList values={values} />
    </section>
  );
}

function ValuesOfGame({ game, values }: { game: string; values: StoredValue[] }): ReactNode {
  const { t } = useTranslation("gaps");
  const language = useLanguage();
  const pack = usePack(gameRefOf(game), language);
  if (!pack) return <ValuesAlone values={values} reason={t("gameGone")} />;
  return (
    <MenuLink to={address(language, game, "notes", "gaps")}>
      {pack.game.title} ({values.length})
    </MenuLink>
  );
}

/** The games in which the player has filled a gap, also those that are gone. */
export default function AllValuesPage(): ReactNode {
  const { t } = useTranslation("gaps");
  const stored = useStore(storedValues);
  return (
    <Page title={t("linkDone")}>
      <h1>{t("linkDone")}</h1>
      {stored?.length === 0 && <p>{t("noValues")}</p>}
      {[...groupBy(stored ?? [], ({ game }) => game)].map(([game, values]) => (
        <Boundary key={game} fallback={() => <ValuesAlone values={values} reason={t("gameUnread")} />}>
          <Suspense>
            <ValuesOfGame game={game} values={values} />
          </Suspense>
        </Boundary>
      ))}
    </Page>
  );
}
