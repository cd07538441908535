import { type ReactNode, useEffect, useRef, useState } from "react";
import type { DraftChunk } from "#core/model/draft.ts";
import { dropChunk, splitChunk } from "#core/model/mend-draft.ts";
import { type Mending, withChunk, withChunks, withMerge, withTitle, withTyped } from "#core/model/mending.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { TextField } from "#ui/fields.tsx";
import { Icon } from "#ui/icon.tsx";
import { Panel } from "#ui/panel.tsx";
import { ChunkEditor } from "./chunk-editor.tsx";
import { ChunkSplitter } from "./chunk-splitter.tsx";
import { ChunkDoubts, ChunkText } from "./chunk-text.tsx";
import { FailureNotice } from "./task-status.tsx";
import { type ChunkContext, useChunkPreview } from "./use-chunk-preview.ts";

interface ChunkPanelProps {
  mending: Mending;
  chunk: DraftChunk;
  context: ChunkContext;
  /** Its page in the player's file. */
  source: ReactNode;
  /** A caution that stands above the text while it is being edited. */
  editingNote: ReactNode;
  /** `show` is the chunk to go on to; null closes the panel. */
  onEdit(mending: Mending, show?: string | null): void;
  onShow(id: string | null): void;
}

function ChunkBody({ mending, chunk, context, source, editingNote, onEdit, onShow }: ChunkPanelProps): ReactNode {
  const { t } = useTranslation("library");
  const { id } = chunk;
  const { chunks } = mending;
  // The field may be empty for a moment, and the chunk then keeps the title that it was opened with.
  const [firstTitle] = useState(chunk.title);
  const [title, setTitle] = useState(chunk.title);
  const [isSplitting, setSplitting] = useState(false);
  /** The text as editing found it. Nothing counts as typed until it differs. */
  const [opened, setOpened] = useState<{ body: DraftChunk["body"]; text: string }>();
  const typed = mending.typed.get(id);
  const text = typed ?? (opened?.body === chunk.body ? opened.text : undefined);
  const { preview, failure, isCurrent } = useChunkPreview(context, chunk, typed);
  const problems = typed === undefined ? [] : (preview?.problems ?? []);

  const columns = useRef<HTMLDivElement>(null);
  const isReading = text === undefined && !isSplitting;
  // The button that led here has gone, and would leave the keyboard nowhere and the panel scrolled down.
  useEffect(() => {
    if (!isReading) return;
    columns.current?.closest("dialog")?.scrollTo(0, 0);
    if (document.activeElement === document.body) columns.current?.focus({ preventScroll: true });
  }, [isReading]);

  const place = chunks.indexOf(chunk);
  const [previous, next] = [chunks[place - 1], chunks[place + 1]];
  // Text that waits to be applied would overwrite whatever was merged into its chunk.
  const isFree = (other: DraftChunk | undefined): other is DraftChunk => !!other && !mending.typed.has(other.id);
  const stopEditing = (edited: Mending): void => {
    setOpened(undefined);
    onEdit(withTyped(edited, id));
  };
  const button = (
    name: "edit" | "split" | "mergeUp" | "mergeDown" | "drop",
    act: (() => void) | false | undefined,
  ): ReactNode => (
    <button type="button" className="chip" disabled={!act} onClick={act || undefined}>
      {t(`chunk.${name}`)}
    </button>
  );

  return (
    <>
      <div ref={columns} className="library-chunk-columns" tabIndex={-1}>
        <div>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (text === undefined) onShow(null);
            }}
          >
            <TextField
              label={t("chunk.title")}
              value={title}
              onChange={(value) => {
                setTitle(value);
                onEdit(withTitle(mending, id, value.trim() || firstTitle));
              }}
            />
          </form>
          {isReading && (
            <div className="chips library-chunk-actions">
              {button("edit", isCurrent && preview && (() => setOpened({ body: chunk.body, text: preview.markdown })))}
              {button("split", () => setSplitting(true))}
              {button("drop", chunks.length > 1 && (() => onEdit(withChunks(mending, dropChunk(chunks, id)), null)))}
              {button("mergeUp", isFree(previous) && (() => onEdit(withMerge(mending, id), previous.id)))}
              {button("mergeDown", isFree(next) && (() => onEdit(withMerge(mending, next.id))))}
            </div>
          )}
          <ChunkDoubts doubts={chunk.doubts} onChecked={() => onEdit(withChunk(mending, { ...chunk, doubts: [] }))} />
          {!isReading && editingNote}
          {text !== undefined && (
            <>
              <ChunkEditor
                text={text}
                problems={problems}
                onChange={(changed) => onEdit(withTyped(mending, id, changed))}
              />
              <p className="label">{t("chunk.look")}</p>
            </>
          )}
          {failure && <FailureNotice failure={failure} />}
          {isSplitting ? (
            <ChunkSplitter
              chunk={chunk}
              onSplit={(at) => {
                const parts = splitChunk(chunks, id, at);
                onEdit(withChunks(mending, parts), parts[place + 1]?.id);
              }}
            />
          ) : (
            <div className="prose library-chunk-text" aria-busy={!isCurrent && !failure}>
              {preview && <ChunkText preview={preview} />}
            </div>
          )}
        </div>
        {source}
      </div>
      <div className="library-chunk-bar">
        {text !== undefined && (
          <>
            <button type="button" className="button" onClick={() => stopEditing(mending)}>
              {t("common:cancel")}
            </button>
            <button
              type="button"
              className="button button-primary"
              disabled={!isCurrent || problems.length > 0}
              onClick={() =>
                preview &&
                stopEditing(typed === undefined ? mending : withChunk(mending, { ...chunk, body: preview.body }))
              }
            >
              {t("chunk.apply")}
            </button>
          </>
        )}
        {isSplitting && (
          <button type="button" className="button" onClick={() => setSplitting(false)}>
            {t("common:cancel")}
          </button>
        )}
        {isReading && (
          <>
            {(
              [
                ["previous", previous],
                ["next", next],
              ] as const
            ).map(([way, other]) => (
              <button
                key={way}
                type="button"
                className="button"
                aria-label={t(`chunk.${way}`)}
                disabled={!other}
                onClick={() => other && onShow(other.id)}
              >
                <Icon name={way} />
              </button>
            ))}
            <button type="button" className="button button-primary" onClick={() => onShow(null)}>
              {t("chunk.done")}
            </button>
          </>
        )}
      </div>
    </>
  );
}

/** One chunk beside its page, to be read and mended. Whatever is typed holds, however the panel is left. */
export function ChunkPanel(props: ChunkPanelProps): ReactNode {
  const { t } = useTranslation("library");
  const { mending, chunk, source, onShow } = props;
  return (
    <Panel
      className={source ? "library-chunk library-chunk-wide" : "library-chunk"}
      title={t("chunk.place", { place: mending.chunks.indexOf(chunk) + 1, total: mending.chunks.length })}
      onClose={() => onShow(null)}
    >
      <ChunkBody key={chunk.id} {...props} />
    </Panel>
  );
}
