import { type ReactNode, Suspense, useState } from "react";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { keepAwake } from "#platform/wake-lock.ts";
import { Icon } from "#ui/icon.tsx";
import { useStore } from "#ui/use-store.ts";
import { lazyView } from "#ui/view.tsx";
import { WakeStatus } from "./wake-status.tsx";

const TableMode = lazyView(() => import("./table-mode.tsx"));

export function ShowButton({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation("table");
  const [showing, setShowing] = useState(false);
  return (
    <>
      <button type="button" className="action" aria-haspopup="dialog" onClick={() => setShowing(true)}>
        <Icon name="enlarge" />
        <span>{t("show")}</span>
      </button>
      <Suspense>{showing && <TableMode ruleId={rule.id} onClose={() => setShowing(false)} />}</Suspense>
    </>
  );
}

export function AwakeSwitch(): ReactNode {
  const { t } = useTranslation("table");
  return (
    <>
      <label className="row-link check">
        {t("awake")}
        <input type="checkbox" checked={useStore(keepAwake)} onChange={({ target }) => keepAwake.set(target.checked)} />
      </label>
      <WakeStatus />
    </>
  );
}
