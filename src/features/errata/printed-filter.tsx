import type { ReactNode } from "react";
import { DIFFERENCE_KINDS } from "#core/diff/compare-editions.ts";
import { ERRATUM_KINDS } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import type { Filter } from "./entries.ts";

/** Paper has no controls, and a filtered list must not pass for the whole. */
export function PrintedFilter({ filter: { kind, chapter, text, document } }: { filter: Filter }): ReactNode {
  const { t } = useTranslation("errata-pages");
  const { chapters, documents } = useGame().pack.game;
  const knownKind = [...ERRATUM_KINDS, ...DIFFERENCE_KINDS].find((known) => known === kind);
  const chosen = [
    [t("filter.kind"), knownKind ? t(`kinds.${knownKind}`) : kind],
    [t("filter.chapter"), chapters.find(({ id }) => id === chapter)?.title ?? chapter],
    [t("filter.document"), documents.find(({ id }) => id === document)?.title ?? document],
    [t("filter.text"), text.trim()],
  ].filter(([, value]) => value);
  if (chosen.length === 0) return null;
  return (
    <p className="errata-printed-filter">
      <strong>{t("filter.printed")}</strong> {chosen.map((pair) => pair.join(": ")).join(" · ")}
    </p>
  );
}
