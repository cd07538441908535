import { type ReactNode, useEffect, useState } from "react";
import type { DraftChunk } from "#core/model/draft.ts";
import { placeOfChunk } from "#core/model/draft-places.ts";
import type { MendableDraft, Mending } from "#core/model/mending.ts";
import type { SourceFile } from "#core/model/source.ts";
import type { Orphans } from "#core/records/orphans.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import type { BookCopy } from "#platform/import/open-book.ts";
import { importWorker } from "#platform/import/run-job.ts";
import { ChunkList } from "./chunk-list.tsx";
import { ChunkPanel } from "./chunk-panel.tsx";
import { ConfirmPanel } from "./confirm-panel.tsx";
import { SourcePage } from "./source-page.tsx";
import { useBook } from "./use-book.ts";
import { useOpenChunk } from "./use-open-chunk.ts";

/** What only a saved game has around the chunks that are being mended. */
interface SavedSurroundings {
  /** The ids of all its rules, in every document. */
  ruleIds: string[];
  /** The files that a rule's text may name. */
  files: SourceFile[];
  translatedIds: ReadonlySet<string>;
  orphansOf(before: DraftChunk[], after: DraftChunk[]): Orphans | undefined;
  onPassword(password: string | undefined): void;
}

interface MenderProps {
  /** As it was before any mends. */
  draft: MendableDraft;
  mending: Mending;
  /** The player's file, if the device has it. */
  copy: Partial<BookCopy>;
  saved?: SavedSurroundings;
  onChange(mending: Mending): void;
}

function OrphansText({ notes, photos, values, pins, sheets, events }: Orphans): ReactNode {
  const { t } = useTranslation("library");
  return [
    notes > 0 && t("orphans.notes", { count: notes }),
    photos > 0 && t("orphans.photos"),
    values > 0 && t("orphans.values"),
    pins > 0 && t("orphans.pin"),
    ...sheets.map((title) => t("orphans.sheet", { title })),
    ...events.map((name) => t("orphans.event", { name })),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A draft's chunks, and the panel in which one of them is mended. */
export function Mender({ draft, mending, copy, saved, onChange }: MenderProps): ReactNode {
  const { t } = useTranslation("library");
  const [openId, show] = useOpenChunk();
  const book = useBook(copy);
  // One worker serves every chunk, so that only the first waits for it to start.
  const [worker] = useState(importWorker);
  useEffect(() => () => worker.stop(), [worker]);
  const [asked, setAsked] = useState<{ orphans: Orphans; apply(): void }>();

  const edit = (edited: Mending, next?: string | null): void => {
    const apply = (): void => {
      onChange(edited);
      if (next !== undefined) show(next);
    };
    const orphans = edited.chunks === mending.chunks ? undefined : saved?.orphansOf(mending.chunks, edited.chunks);
    if (orphans) setAsked({ orphans, apply });
    else apply();
  };

  // The address follows a merge a moment later than the chunks do, and the panel must not close in between.
  const shownId = mending.mergedInto.get(openId ?? "") ?? openId;
  const chunk = mending.chunks.find(({ id }) => id === shownId);
  return (
    <>
      <ChunkList chapters={draft.chapters} mending={mending} onOpen={show} />
      {chunk && (
        <ChunkPanel
          mending={mending}
          chunk={chunk}
          context={{
            worker,
            language: draft.language,
            pictures: draft.pictures,
            files: saved?.files ?? [],
            // A link to a chunk that was dropped is no error: it leaves its words on saving.
            ruleIds: [...(saved?.ruleIds ?? []), ...[...draft.chunks, ...mending.chunks].map(({ id }) => id)],
          }}
          source={
            book &&
            placeOfChunk(chunk).pages.length > 0 && (
              <SourcePage book={book} chunk={chunk} printedPages={draft.printedPages} onPassword={saved?.onPassword} />
            )
          }
          editingNote={saved?.translatedIds.has(chunk.id) && <p className="library-hint">{t("mend.translated")}</p>}
          onEdit={edit}
          onShow={show}
        />
      )}
      {asked && (
        <ConfirmPanel
          title={t("orphans.title")}
          action={t("orphans.goOn")}
          onConfirm={asked.apply}
          onClose={() => setAsked(undefined)}
        >
          <OrphansText {...asked.orphans} />
        </ConfirmPanel>
      )}
    </>
  );
}
