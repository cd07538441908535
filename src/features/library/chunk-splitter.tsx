import { Fragment, type ReactNode } from "react";
import type { DraftBlock, DraftChunk } from "#core/model/draft.ts";
import { draftBlockText } from "#core/model/draft-tree.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { focusOnMount } from "#ui/focus-on-mount.ts";

function isPicture({ nodes: [node] }: DraftBlock): boolean {
  return node?.type === "paragraph" && node.children.every(({ type }) => type === "image");
}

/** A chunk's blocks by their first lines, with a place to split between each two. */
export function ChunkSplitter({ chunk, onSplit }: { chunk: DraftChunk; onSplit(at: number): void }): ReactNode {
  const { t } = useTranslation("library");
  return (
    <div className="library-splitter">
      <p ref={focusOnMount} className="library-hint" tabIndex={-1}>
        {t("chunk.splitHint")}
      </p>
      {chunk.body.map((block, place) => (
        <Fragment key={place}>
          {place > 0 && (
            <div className="library-cut">
              <button type="button" className="chip" onClick={() => onSplit(place)}>
                {t("chunk.splitHere")}
              </button>
            </div>
          )}
          <p className="library-block" data-heading={block.nodes[0]?.type === "heading" || undefined}>
            {isPicture(block) && <span className="tag">{t("chunk.picture")}</span>} {draftBlockText(block)}
          </p>
        </Fragment>
      ))}
    </div>
  );
}
