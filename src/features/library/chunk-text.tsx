import { type ReactNode, useMemo } from "react";
import type { DraftDoubt } from "#core/model/draft.ts";
import { PACK_FORMAT } from "#core/model/pack.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import type { ChunkPreview } from "#platform/import/run-job.ts";
import { GameContext, openGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Notice } from "#ui/rule/notice.tsx";
import { Blocks } from "#ui/rule/rule-text.tsx";

/** What the importer was unsure of. The saved rule repeats it, unless the player has checked it. */
export function ChunkDoubts({ doubts, onChecked }: { doubts: DraftDoubt[]; onChecked(): void }): ReactNode {
  const { t } = useTranslation("library");
  if (doubts.length === 0) return null;
  return (
    <div className="prose library-doubts">
      <Notice kind="gap" label={t("preview.doubtful")}>
        {[...new Set(doubts.map((doubt) => t(`doubt.${doubt.kind}`, { replace: doubt })))].map((doubt) => (
          <p key={doubt}>{doubt}</p>
        ))}
        <button type="button" className="chip" onClick={onChecked}>
          <Icon name="check" />
          {t("chunk.checked")}
        </button>
      </Notice>
    </div>
  );
}

/** A chunk as its rule will look. */
export function ChunkText({ preview: { pack, text, earlier } }: { preview: ChunkPreview }): ReactNode {
  const { t } = useTranslation("library");
  const game = useMemo(
    () => openGame({ id: pack.game.id, imported: true }, { ...pack, format: PACK_FORMAT, hash: "" }),
    [pack],
  );
  return (
    <GameContext value={game}>
      <div lang={pack.language}>
        <Blocks blocks={text} headingLevel={3} />
      </div>
      {earlier.length > 0 && (
        <Notice kind="warning" label={t("chunk.earlier")}>
          <Blocks blocks={earlier} headingLevel={3} />
        </Notice>
      )}
    </GameContext>
  );
}
