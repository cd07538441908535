import { useEffect, useEffectEvent, useState } from "react";
import type { DraftChunk } from "#core/model/draft.ts";
import type { PictureFile } from "#core/model/source.ts";
import type { ChunkPreview, ImportWorker, PreviewRequest } from "#platform/import/run-job.ts";
import { lendPictures } from "#platform/pictures.ts";
import { failureOf, type TaskFailure } from "./use-task.ts";

const TYPING_PAUSE_MS = 250;

/** All that a chunk's text may point to, and the worker that compiles it. */
export interface ChunkContext extends Omit<PreviewRequest, "chunk" | "typed"> {
  worker: ImportWorker;
}

/** A book's pictures may take a hundred megabytes, so only those that the text names are sent to the worker. */
function picturesNamedIn(text: string, pictures: PictureFile[]): PictureFile[] {
  const lowerCase = text.toLowerCase();
  return pictures.filter(({ path }) => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    return [name, encodeURI(name)].some((written) => lowerCase.includes(written.toLowerCase()));
  });
}

function requestPreview(
  { worker, pictures, ...context }: ChunkContext,
  chunk: DraftChunk,
  typed?: string,
): Promise<ChunkPreview> {
  const named = picturesNamedIn(typed ?? JSON.stringify(chunk.body), pictures);
  return worker.run("previewChunk", { ...context, chunk, typed, pictures: named });
}

/** The chunk as it will look, with `typed` in place of its text. The last preview stays until the next is ready. */
export function useChunkPreview(
  context: ChunkContext,
  chunk: DraftChunk,
  typed: string | undefined,
): { preview?: ChunkPreview; failure?: TaskFailure; isCurrent: boolean } {
  const [state, setState] = useState<{
    preview?: ChunkPreview;
    failure?: TaskFailure;
    body?: unknown;
    typed?: string;
    takeBack?(): void;
  }>({});
  const request = useEffectEvent(() => requestPreview(context, chunk, typed));
  const { body } = chunk;
  useEffect(() => {
    let isWanted = true;
    const compile = (): Promise<unknown> =>
      request().then(
        // The pictures are lent before the text is drawn, since each asks for its bytes only once.
        (preview) => isWanted && setState({ preview, body, typed, takeBack: lendPictures(preview.pictures) }),
        (error) => isWanted && setState({ failure: failureOf(error) }),
      );
    const timer = setTimeout(compile, typed === undefined ? 0 : TYPING_PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [body, typed]);
  useEffect(() => state.takeBack, [state]);
  return { preview: state.preview, failure: state.failure, isCurrent: state.body === body && state.typed === typed };
}
