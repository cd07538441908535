import "#i18n/gaps-texts.ts";
import type { ReactNode } from "react";
import { gapLabel, gapsOf } from "#core/model/gaps.ts";
import type { CalculatingTool } from "#core/model/tool.ts";
import type { Inline } from "#core/model/tree.ts";
import { toolValues } from "#core/tools/fill-tool.ts";
import type { Working } from "#core/tools/work-out.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { FilledLegend } from "#ui/rule/gap-mark.tsx";
import { Inlines } from "#ui/rule/inlines.tsx";
import { Notice } from "#ui/rule/notice.tsx";

/** The values that bear on a result, and the gaps that it warns of, which can be filled without leaving the tool. */
export function ToolValues({ tool, working }: { tool: CalculatingTool; working: Working }): ReactNode {
  const { t } = useTranslation("gaps");
  const { pack, unfilled = pack } = useGame();
  const values = toolValues(tool, working, pack.rules);
  const statements = [
    ...working.lines.map(({ statement }) => statement),
    ...working.messages.flatMap(({ message }) => (message.tone === "gap" ? message : [])),
  ];
  const rows = new Map<string, { node: Inline; use?: string }>();
  for (const name of statements.flatMap(({ gaps = [] }) => gaps))
    rows.set(name, { node: { type: "gap", name, children: [] } });
  for (const { value, use } of values)
    rows.set(value.mark.name ?? "", { node: value, use: use === "shown" ? undefined : t(`tool.${use}`) });
  if (rows.size === 0) return null;
  const isMisleading = values.some(({ use }) => use === "unfollowed");
  return (
    <Notice kind={isMisleading ? "warning" : "note"} label={t("tool.title")}>
      {[...rows].map(([name, { node, use }]) => {
        const gap = gapsOf(unfilled).get(name);
        return (
          <p key={name}>
            {gap && gapLabel(gap)} <Inlines nodes={[node]} /> {use}
          </p>
        );
      })}
      <FilledLegend blocks={[{ type: "paragraph", children: values.map(({ value }) => value) }]} />
    </Notice>
  );
}
