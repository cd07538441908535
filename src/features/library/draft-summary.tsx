import type { ReactNode } from "react";
import type { Draft, SkippedPage } from "#core/model/draft.ts";
import { groupBy } from "#core/text/group.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Disclosure } from "#ui/disclosure.tsx";
import { Notice } from "#ui/rule/notice.tsx";

export function SkippedPages({ pages }: { pages: SkippedPage[] }): ReactNode {
  const { t } = useTranslation("library");
  if (pages.length === 0) return null;
  return (
    <Notice kind="warning" label={t("skipped.title")}>
      {[...groupBy(pages, ({ reason }) => reason)].map(([reason, group]) => (
        <p key={reason}>{t(`skipped.${reason}`, { pages: group.map(({ page }) => page).join(", ") })}</p>
      ))}
    </Notice>
  );
}

/** What the importer found in the document, and what it could not take. */
export function DraftCounts({ summary, chunks }: Pick<Draft, "summary" | "chunks">): ReactNode {
  const { t } = useTranslation("library");
  const counts = { ...summary, chunks: chunks.length, doubts: chunks.flatMap(({ doubts }) => doubts).length };
  const leftOut = [...new Set(summary.leftOut)];
  return (
    <>
      <dl className="library-summary">
        {(["chunks", "tables", "pictures", "doubts"] as const).map((name) => (
          <div key={name}>
            <dt className="muted">{t(`preview.${name}`)}</dt>
            <dd>{counts[name]}</dd>
          </div>
        ))}
      </dl>
      <SkippedPages pages={summary.skippedPages} />
      {leftOut.length > 0 && (
        <Disclosure summary={t("preview.leftOut")}>
          <p className="muted">{leftOut.join(" · ")}</p>
        </Disclosure>
      )}
    </>
  );
}
