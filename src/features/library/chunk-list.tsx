import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Draft, DraftChunk } from "#core/model/draft.ts";
import { chunkText } from "#core/model/draft-tree.ts";
import { fold } from "#core/text/fold.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { ChunkPanel } from "./chunk-panel.tsx";

const PAGE_SIZE = 50;

const foldedTexts = new WeakMap<DraftChunk, string>();

function foldedText(chunk: DraftChunk): string {
  const text = foldedTexts.get(chunk) ?? fold([...chunk.sections, chunk.title, chunkText(chunk)].join(" "));
  foldedTexts.set(chunk, text);
  return text;
}

function ChunkRow({ chunk, onOpen }: { chunk: DraftChunk; onOpen(): void }): ReactNode {
  const { t } = useTranslation("library");
  return (
    <button type="button" className="row-link" aria-haspopup="dialog" onClick={onOpen}>
      <span className="section-number">{chunk.sections[0]}</span>
      <span>
        {chunk.title} {chunk.doubts.length > 0 && <span className="tag tag-changed">{t("preview.doubtful")}</span>}
      </span>
      <Icon name="next" />
    </button>
  );
}

/** A draft's chunks a page at a time, narrowed by words or to the doubtful ones. */
export function ChunkList({ draft, onEdit }: { draft: Draft; onEdit(chunks: DraftChunk[]): void }): ReactNode {
  const { t } = useTranslation("library");
  const [{ words, onlyDoubts, page }, setView] = useState({ words: "", onlyDoubts: false, page: 0 });
  const [opened, setOpened] = useState<DraftChunk>();
  const list = useRef<HTMLOListElement>(null);
  const chapters = useMemo(() => new Map(draft.chapters.map(({ id, title }) => [id, title])), [draft.chapters]);

  const sought = fold(words.trim());
  const doubtful = draft.chunks.filter(({ doubts }) => doubts.length > 0);
  const found = (onlyDoubts ? doubtful : draft.chunks).filter((chunk) => !sought || foldedText(chunk).includes(sought));
  const lastPage = Math.max(0, Math.ceil(found.length / PAGE_SIZE) - 1);
  const current = Math.min(page, lastPage);
  const shown = found.slice(current * PAGE_SIZE, (current + 1) * PAGE_SIZE);

  const turn = (step: number): void => {
    setView({ words, onlyDoubts, page: current + step });
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  };
  const close = (chunks: DraftChunk[]): void => {
    setOpened(undefined);
    if (chunks !== draft.chunks) onEdit(chunks);
  };

  return (
    <section>
      <h2>{t("preview.chunks")}</h2>
      <p className="muted">{t("preview.chunksHint")}</p>
      <input
        className="input"
        aria-label={t("preview.filter")}
        placeholder={t("preview.filter")}
        value={words}
        onChange={({ target }) => setView({ words: target.value, onlyDoubts, page: 0 })}
      />
      {(doubtful.length > 0 || onlyDoubts) && (
        <label className="check">
          <input
            type="checkbox"
            checked={onlyDoubts}
            onChange={() => setView({ words, onlyDoubts: !onlyDoubts, page: 0 })}
          />
          {t("preview.onlyDoubts", { total: doubtful.length })}
        </label>
      )}
      <ol ref={list} className="library-chunks" tabIndex={-1}>
        {shown.map((chunk, place) => (
          // Keyed by place, a row keeps the focus when its chunk is dropped or merged away.
          <li key={place}>
            {chapters.size > 1 && chunk.chapter !== shown[place - 1]?.chapter && (
              <p className="label">{chapters.get(chunk.chapter)}</p>
            )}
            <ChunkRow chunk={chunk} onOpen={() => setOpened(chunk)} />
          </li>
        ))}
      </ol>
      {found.length === 0 && <p role="status">{t("preview.noneFound")}</p>}
      {lastPage > 0 && (
        <div className="library-pager">
          <button
            type="button"
            className="icon-button"
            aria-label={t("preview.previous")}
            disabled={current === 0}
            onClick={() => turn(-1)}
          >
            <Icon name="previous" />
          </button>
          <span role="status">{t("pages", { done: current + 1, total: lastPage + 1 })}</span>
          <button
            type="button"
            className="icon-button"
            aria-label={t("preview.next")}
            disabled={current === lastPage}
            onClick={() => turn(1)}
          >
            <Icon name="next" />
          </button>
        </div>
      )}
      {opened && <ChunkPanel draft={draft} chunk={opened} onClose={close} />}
    </section>
  );
}
