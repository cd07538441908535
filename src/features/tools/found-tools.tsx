import type { ReactNode } from "react";
import { findTools } from "#core/tools/find-tools.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { useSought } from "#ui/use-sought.ts";
import { ToolList } from "./tool-list.tsx";

export default function FoundTools({ query }: { query: string }): ReactNode {
  const { t } = useTranslation("tools");
  const sought = useSought(query);
  const found = findTools(useGame().pack.tools, sought);
  if (found.length === 0) return null;
  return (
    <section aria-label={t("title")}>
      <h2 className="label">{t("title")}</h2>
      <ToolList tools={found} sought={sought} />
    </section>
  );
}
