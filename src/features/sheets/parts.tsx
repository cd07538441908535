import { type ReactNode, Suspense, useState } from "react";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Tab } from "#ui/navigation.tsx";
import { lazyView } from "#ui/view.tsx";

const AddPanel = lazyView(() => import("./add-panel.tsx"));

export function PrintTab(): ReactNode {
  const { t } = useTranslation();
  return (
    <Tab to={useGame().path("print")} icon="print">
      {t("sheet.tab")}
    </Tab>
  );
}

function AddButton({ rule, compact }: { rule: Rule; compact?: boolean }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={compact ? "icon-button" : "action"}
        aria-haspopup="dialog"
        aria-label={compact ? `${t("sheet.add")}: ${rule.title}` : undefined}
        onClick={() => setOpen(true)}
      >
        <Icon name="print" />
        {!compact && <span>{t("sheet.action")}</span>}
      </button>
      <Suspense>{open && <AddPanel rule={rule} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

export function RuleAction({ rule }: { rule: Rule }): ReactNode {
  return <AddButton rule={rule} />;
}

export function ResultAction({ rule }: { rule: Rule }): ReactNode {
  return <AddButton rule={rule} compact />;
}
