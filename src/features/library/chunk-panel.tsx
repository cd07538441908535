import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Draft, DraftChunk } from "#core/model/draft.ts";
import { dropChunk, mergeChunkUp, renameChunk } from "#core/model/mend-draft.ts";
import type { Block } from "#core/model/tree.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { runJob } from "#platform/import/run-job.ts";
import { Panel } from "#ui/panel.tsx";
import { Notice } from "#ui/rule/notice.tsx";
import { Blocks } from "#ui/rule/rule-text.tsx";
import { TaskStatus } from "./task-status.tsx";
import { useTask } from "./use-task.ts";

interface ChunkProps {
  draft: Draft;
  chunk: DraftChunk;
}

function ChunkText({ draft, chunk }: ChunkProps): ReactNode {
  const { t } = useTranslation("library");
  const task = useTask();
  const [shown, setShown] = useState<{ text: Block[]; earlier: Block[] }>();
  const load = useEffectEvent(() =>
    task.run(async (options) => void setShown(await runJob("show", { ...draft, chunks: [chunk] }, options))),
  );
  useEffect(() => void load(), []);
  const doubts = chunk.doubts.map((doubt) => t(`doubt.${doubt.kind}`, { replace: doubt }));
  return (
    <div className="prose library-chunk-text" aria-busy={task.running}>
      {doubts.length > 0 && (
        <Notice kind="gap" label={t("preview.doubtful")}>
          {[...new Set(doubts)].map((doubt) => (
            <p key={doubt}>{doubt}</p>
          ))}
        </Notice>
      )}
      <TaskStatus task={task} />
      {shown && <Blocks blocks={shown.text} headingLevel={3} />}
      {shown && shown.earlier.length > 0 && (
        <Notice kind="warning" label={t("chunk.earlier")}>
          <Blocks blocks={shown.earlier} headingLevel={3} />
        </Notice>
      )}
    </div>
  );
}

interface ChunkPanelProps extends ChunkProps {
  /** Gets the draft's chunks as they are now: the very same list when nothing was changed. */
  onClose(chunks: DraftChunk[]): void;
}

/** One chunk to read, rename, merge or drop. A new title holds however the panel is left. */
export function ChunkPanel({ draft, chunk, onClose }: ChunkPanelProps): ReactNode {
  const { t } = useTranslation("library");
  const [typed, setTyped] = useState(chunk.title);
  const title = typed.trim() || chunk.title;
  const chunks = title === chunk.title ? draft.chunks : renameChunk(draft.chunks, chunk.id, title);
  const place = draft.chunks.indexOf(chunk);
  const next = chunks[place + 1];
  const actions = [
    { name: "mergeUp", possible: place > 0, edit: () => mergeChunkUp(chunks, chunk.id) },
    { name: "mergeDown", possible: !!next, edit: () => mergeChunkUp(chunks, next?.id ?? "") },
    { name: "drop", possible: chunks.length > 1, edit: () => dropChunk(draft.chunks, chunk.id) },
  ] as const;
  return (
    <Panel title={t("chunk.place", { place: place + 1, total: chunks.length })} onClose={() => onClose(chunks)}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onClose(chunks);
        }}
      >
        <label className="field">
          <span className="label">{t("chunk.title")}</span>
          <input className="input" value={typed} onChange={({ target }) => setTyped(target.value)} />
        </label>
      </form>
      <ChunkText draft={draft} chunk={chunk} />
      <div className="library-chunk-actions">
        {actions.map(({ name, possible, edit }) => (
          <button key={name} type="button" className="button" disabled={!possible} onClick={() => onClose(edit())}>
            {t(`chunk.${name}`)}
          </button>
        ))}
        <button type="button" className="button button-primary" onClick={() => onClose(chunks)}>
          {t("chunk.done")}
        </button>
      </div>
    </Panel>
  );
}
