import { memo, type ReactNode, useMemo } from "react";
import type { Ruling } from "#core/records/rulings.ts";
import type { SheetItem } from "#core/records/saved-sheet.ts";
import type { SheetEntry } from "#core/sheets/entries.ts";
import { conflictsOf, legendOf, valueSourcesOf } from "#core/sheets/marks.ts";
import { groupBy } from "#core/text/group.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { GameContext, type OpenGame } from "#ui/game-context.ts";
import { QrCode } from "#ui/qr-code.tsx";
import { FilledSign } from "#ui/rule/gap-mark.tsx";
import { documentLabel } from "#ui/rule/source-credit.tsx";
import { StaticTextContext } from "#ui/rule/static-context.ts";
import { EntryView } from "./entry.tsx";

export interface GameEntry {
  entry: SheetEntry;
  game: OpenGame;
  /** Set on a sheet that a player composed. */
  item?: SheetItem;
  /** Those that head it. */
  rulings?: Ruling[];
}

export interface SourceProps {
  title: string;
  entries: GameEntry[];
  /** Closes the sheet. */
  remark?: string;
  /** Where the QR code leads. */
  url?: string;
}

function settledBy(rulings: Ruling[] = []): string[] {
  return rulings.flatMap(({ conflict }) => conflict?.id ?? []);
}

/** It is kept apart from the head, so that typing the sheet's name renders none of it. */
const Entries = memo(function Entries({ entries, mixed }: { entries: GameEntry[]; mixed: boolean }): ReactNode {
  const touched = entries.flatMap(({ entry, game, rulings }, place) =>
    conflictsOf(entry)
      .filter((id) => !settledBy(rulings).includes(id))
      .map((id) => ({ id, game, place })),
  );
  const conflicts = [...groupBy(touched, ({ id, game }) => `${game.key} ${id}`).values()].map((touches) => ({
    id: touches[0]?.id ?? "",
    owners: touches.map(({ place }) => place),
  }));
  // An open conflict's readings are printed once, with the first entry that touches it.
  const byEntry = groupBy(conflicts, ({ owners }) => owners[0]);
  return entries.map(({ entry, game, rulings = [] }, place) => (
    <GameContext key={place} value={game}>
      <EntryView
        entry={entry}
        place={place}
        rulings={rulings}
        conflicts={byEntry.get(place) ?? []}
        gameTitle={mixed ? game.pack.game.shortTitle : undefined}
      />
    </GameContext>
  ));
});

/** The whole sheet as one endless page. Layout cuts copies of it; until then, and without scripts, it is what prints. */
export const Source = memo(function Source({ title, entries, remark, url }: SourceProps): ReactNode {
  const { t } = useTranslation("sheets");
  const games = [...new Map(entries.map(({ game }) => [game.key, game.pack.game])).values()];
  const sources = useMemo(() => valueSourcesOf(entries.map(({ entry }) => entry)), [entries]);
  const legend = useMemo(
    () =>
      legendOf(
        entries.map(({ entry }) => entry),
        entries.flatMap(({ rulings }) => settledBy(rulings)),
      ),
    [entries],
  );
  return (
    <div className="sheet-page">
      <div className="sheet-head">
        <div>
          <p className="sheet-title">{title}</p>
          {games.map((game, place) => (
            <p key={place}>
              <strong>{game.title}</strong>
              {game.documents
                .map(({ id }) => documentLabel(game, id))
                .map((label) => label !== game.title && ` · ${label}`)}
              {games.length > 1 ? " · " : <br />}
              {t(`common:source.${game.wording}`)}
            </p>
          ))}
        </div>
        {url && <QrCode className="sheet-qr" url={url} label={t("page.qr")} />}
      </div>
      <div className="sheet-body">
        <StaticTextContext value={true}>
          <Entries entries={entries} mixed={games.length > 1} />
        </StaticTextContext>
        {remark && (
          <section className="sheet-entry">
            <p className="sheet-remark">{remark}</p>
          </section>
        )}
      </div>
      <div className="sheet-foot">
        <p>
          {legend.map((mark) => (
            <span key={mark}>{t(`legend.${mark}`)} </span>
          ))}
          {sources.map((event) => (
            <span key={event ?? ""}>
              <FilledSign event={event} /> {event === undefined
                ? t("legend.filled")
                : t("legend.event", { event })}{" "}
            </span>
          ))}
        </p>
        <p className="sheet-folio">
          {t("common:name")} <strong className="sheet-number" />
        </p>
      </div>
    </div>
  );
});
