import "./diff.css";
import { type ReactNode, useMemo } from "react";
import { diffBlocks } from "#core/diff/diff-blocks.ts";
import { partsOn, SIDES } from "#core/diff/model.ts";
import type { Block } from "#core/model/tree.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Blocks } from "#ui/rule/rule-text.tsx";
import { StaticTextContext } from "#ui/rule/static-context.ts";
import { DiffBlocks } from "./diff-blocks.tsx";

export const DIFF_LAYOUTS = ["beside", "inline", "new"] as const;
export type DiffLayout = (typeof DIFF_LAYOUTS)[number];

interface DiffViewProps {
  before: Block[];
  after: Block[];
  layout?: DiffLayout;
}

function Comparison({ before, after, layout }: DiffViewProps): ReactNode {
  const { t } = useTranslation("errata");
  const diff = useMemo(() => diffBlocks(before, after), [before, after]);
  // An addition or a removal has only one side, so it is never shown side by side.
  if (layout !== "beside" || before.length === 0 || after.length === 0) return <DiffBlocks blocks={diff} />;
  return diff.map((block, place) => (
    <div key={place} className="diff-pair">
      {SIDES.map((side) => (
        <div key={side}>
          <p className={place === 0 ? "label" : "visually-hidden"}>{t(`diff.${side}`)}</p>
          <DiffBlocks blocks={partsOn([block], side)} side={side} />
        </div>
      ))}
    </div>
  ));
}

/** Two wordings with their differences marked word by word. It belongs inside a game, and offers no taps. */
export function DiffView({ before, after, layout = "inline" }: DiffViewProps): ReactNode {
  const { t } = useTranslation("errata");
  return (
    <StaticTextContext value={true}>
      <div className="prose diff">
        {layout !== "new" ? (
          <Comparison before={before} after={after} layout={layout} />
        ) : after.length > 0 ? (
          <Blocks blocks={after} headingLevel={3} />
        ) : (
          <p className="muted">{t("diff.nothingLeft")}</p>
        )}
      </div>
    </StaticTextContext>
  );
}
