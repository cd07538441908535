import "#i18n/sheets-texts.ts";
import { type ReactNode, useMemo, useState } from "react";
import { useParams } from "react-router";
import type { Sheet } from "#core/model/sheet.ts";
import type { PageSetup } from "#core/records/saved-sheet.ts";
import { DEFAULT_SETUP, designOf, standInFor } from "#core/sheets/default-sheet.ts";
import { entryOf } from "#core/sheets/entries.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Choice } from "#ui/choice.tsx";
import { useGame } from "#ui/game-context.ts";
import { NotFound } from "#ui/not-found.tsx";
import { Page } from "#ui/page.tsx";
import { SheetPreview } from "./paper/preview.tsx";
import { SaveCopyButton } from "./save-copy-button.tsx";
import { SheetNav } from "./sheet-nav.tsx";

const FULL_SIZE_PAPERS = ["a4", "letter"] as const;

/** Without a `sheet`, the game has no ready one and its rules or contents stand in. */
function ReadySheet({ sheet }: { sheet?: Sheet }): ReactNode {
  const { t } = useTranslation("sheets");
  const game = useGame();
  const { pack, key } = game;
  const [paper, setPaper] = useState<PageSetup["paper"]>("a4");
  const design = useMemo(() => sheet && designOf(sheet, key), [sheet, key]);
  const standIn = useMemo(() => (sheet ? undefined : standInFor(pack)), [sheet, pack]);
  const entries = useMemo(() => {
    const all = standIn?.entries ?? design?.items.flatMap((item) => entryOf(item, pack) ?? []) ?? [];
    return all.map((entry) => ({ entry, game }));
  }, [standIn, design, pack, game]);
  const setup = useMemo(() => ({ ...(design?.setup ?? DEFAULT_SETUP), paper }), [design, paper]);
  const title = standIn ? t(`standIn.${standIn.kind}.title`) : (sheet?.title ?? "");
  const remark = standIn?.leftOut ? t("standIn.leftOut", { count: standIn.leftOut }) : pack.game.notice;
  return (
    <Page title={`${title} · ${t("common:sheet.tab")}`} className="sheets-page">
      <div className="sheets-side screen-only">
        <h1>{title}</h1>
        {standIn && <p className="muted">{t(`standIn.${standIn.kind}.hint`)}</p>}
        <SheetNav current={sheet ? pack.sheets.indexOf(sheet) : 0} />
        <div className="sheets-options">
          <Choice
            label={t("setup.paper")}
            hideLabel
            options={FULL_SIZE_PAPERS.map((value) => ({ value, label: t(`setup.${value}`) }))}
            value={paper}
            onChange={setPaper}
          />
          {design && <SaveCopyButton design={{ ...design, setup }} label={t("own.adapt")} />}
        </div>
      </div>
      <SheetPreview title={title} entries={entries} setup={setup} remark={remark} />
    </Page>
  );
}

export default function ReadyPage(): ReactNode {
  const { sheets } = useGame().pack;
  const asked = useParams().sheet;
  const sheet = asked ? sheets.find(({ id }) => id === asked) : sheets[0];
  return asked && !sheet ? <NotFound /> : <ReadySheet key={sheet?.id} sheet={sheet} />;
}
