import { type ReactNode, useMemo, useRef, useState } from "react";
import type { DraftChapter, DraftChunk } from "#core/model/draft.ts";
import { chunkText } from "#core/model/draft-tree.ts";
import type { Mending } from "#core/model/mending.ts";
import { fold } from "#core/text/fold.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { PageTurner } from "./page-turner.tsx";

const PAGE_SIZE = 50;

const foldedTexts = new WeakMap<DraftChunk, string>();

function foldedText(chunk: DraftChunk): string {
  const text = foldedTexts.get(chunk) ?? fold([...chunk.sections, chunk.title, chunkText(chunk)].join(" "));
  foldedTexts.set(chunk, text);
  return text;
}

function ChunkRow({
  chunk,
  isUnfinished,
  onOpen,
}: {
  chunk: DraftChunk;
  isUnfinished: boolean;
  onOpen(): void;
}): ReactNode {
  const { t } = useTranslation("library");
  return (
    <button type="button" className="row-link" aria-haspopup="dialog" onClick={onOpen}>
      <span className="section-number">{chunk.sections[0]}</span>
      <span>
        {chunk.title} {chunk.doubts.length > 0 && <span className="tag tag-changed">{t("preview.doubtful")}</span>}{" "}
        {isUnfinished && <span className="tag tag-changed">{t("preview.unapplied")}</span>}
      </span>
      <Icon name="next" />
    </button>
  );
}

interface ChunkListProps {
  chapters: DraftChapter[];
  mending: Mending;
  onOpen(id: string): void;
}

/** A draft's chunks a page at a time, narrowed by words or to the doubtful ones. */
export function ChunkList({ chapters: listed, mending: { chunks, typed }, onOpen }: ChunkListProps): ReactNode {
  const { t } = useTranslation("library");
  const [{ words, onlyDoubts, page }, setView] = useState({ words: "", onlyDoubts: false, page: 0 });
  const list = useRef<HTMLOListElement>(null);
  const chapters = useMemo(() => new Map(listed.map(({ id, title }) => [id, title])), [listed]);

  const sought = fold(words.trim());
  const doubtful = chunks.filter(({ doubts }) => doubts.length > 0);
  const found = (onlyDoubts ? doubtful : chunks).filter((chunk) => !sought || foldedText(chunk).includes(sought));
  const lastPage = Math.max(0, Math.ceil(found.length / PAGE_SIZE) - 1);
  const current = Math.min(page, lastPage);
  const shown = found.slice(current * PAGE_SIZE, (current + 1) * PAGE_SIZE);

  const turn = (to: number): void => {
    setView({ words, onlyDoubts, page: to });
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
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
            <ChunkRow chunk={chunk} isUnfinished={typed.has(chunk.id)} onOpen={() => onOpen(chunk.id)} />
          </li>
        ))}
      </ol>
      {found.length === 0 && <p role="status">{t("preview.noneFound")}</p>}
      {lastPage > 0 && (
        <PageTurner
          previous={current > 0 ? current - 1 : undefined}
          next={current < lastPage ? current + 1 : undefined}
          onTurn={turn}
        >
          {t("pages", { done: current + 1, total: lastPage + 1 })}
        </PageTurner>
      )}
    </section>
  );
}
