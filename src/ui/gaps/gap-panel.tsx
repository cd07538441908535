import { type ReactNode, useEffect, useRef } from "react";
import { gapLabel, gapsOf } from "#core/model/gaps.ts";
import { inlineText } from "#core/model/passages.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { MenuLink } from "#ui/navigation.tsx";
import { Panel } from "#ui/panel.tsx";
import type { OpenedPanel } from "#ui/rule/tappable.tsx";
import { GapForm } from "./gap-form.tsx";

/** `why` is that of the tapped mark, which need not be the place where its gap is asked about. */
export default function GapPanel({ name, why, ...panel }: OpenedPanel & { name: string; why?: string }): ReactNode {
  const { t } = useTranslation("gaps");
  const { pack, unfilled = pack, book, path } = useGame();
  const body = useRef<HTMLDivElement>(null);
  // The dialog takes the focus as it opens, so the field asks for it afterwards.
  useEffect(() => {
    const field = body.current?.querySelector("input");
    field?.focus();
    field?.select();
  }, []);
  const gap = gapsOf(unfilled).get(name);
  if (!gap) {
    return (
      <Panel title={t("common:mark.gap.name")} {...panel}>
        <p>{t("withdrawn")}</p>
      </Panel>
    );
  }
  const others = gap.rules.length - 1;
  return (
    <Panel title={t(`common:mark.${gap.type}.name`)} className="gap-panel" {...panel}>
      <div ref={body}>
        {others > 0 && <p className="label">{book.rules.get(gap.rule)?.title}</p>}
        <GapForm gap={gap} onDone={panel.onClose}>
          {gapLabel(gap) || book.rules.get(gap.rule)?.title}
        </GapForm>
        {gap.type === "reconstructed" && gap.kind !== "remark" && (
          <p>{t("ours", { words: inlineText(gap.mark?.children ?? []) })}</p>
        )}
        {why && <p>{why}</p>}
        <p className="muted">
          {t(gap.type === "reconstructed" && gap.kind === "remark" ? "hint.remark" : `hint.${gap.type}`)}{" "}
          {others > 0 && t("elsewhere", { total: gap.rules.length })}
        </p>
        <MenuLink to={`${path("notes", "gaps")}#${name}`}>{t("all")}</MenuLink>
      </div>
    </Panel>
  );
}
