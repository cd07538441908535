import { Fragment, type ReactNode } from "react";
import { type Segment, SIDES, type Side } from "#core/diff/model.ts";
import { inlineText, withoutLink } from "#core/model/passages.ts";
import type { Inline } from "#core/model/tree.ts";
import { rewriteInlines } from "#core/model/walk.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Inlines } from "#ui/rule/inlines.tsx";

/** A link's underline would read as added text, and an old edition's link may lead to another rule. */
function unlinked(inlines: Inline[]): Inline[] {
  return rewriteInlines(inlines, withoutLink);
}

function Marked({ nodes, side }: { nodes: Inline[]; side: Side }): ReactNode {
  const { t } = useTranslation("errata");
  if (nodes.length === 0) return null;
  const Tag = side === "before" ? "del" : "ins";
  const negative = /^[-−–]\d\S*$/.test(inlineText(nodes));
  // Few screen readers announce these elements, so the style sheet speaks the two labels.
  return (
    <Tag
      className={negative ? "diff-negative" : undefined}
      data-start={t(`diff.start.${side}`)}
      data-end={t("diff.end")}
    >
      <Inlines nodes={unlinked(nodes)} />
    </Tag>
  );
}

/** One passage: both sides interleaved, or the named side alone. */
export function DiffText({ segments, side }: { segments: Segment[]; side?: Side }): ReactNode {
  return segments.map((segment, place) => (
    <Fragment key={place}>
      {segment.changed ? (
        (side ? [side] : SIDES).map((shown) => <Marked key={shown} nodes={segment[shown]} side={shown} />)
      ) : (
        <Inlines nodes={unlinked(segment[side ?? "after"])} />
      )}
    </Fragment>
  ));
}
