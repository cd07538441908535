import "#i18n/notes-texts.ts";
import { type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import type { Detached } from "./attach-panel.tsx";
import { lazyView } from "./view.tsx";

const AttachPanel = lazyView(() => import("./attach-panel.tsx"));

/** Stands under the notes or photos of a rule that is gone, and opens the choice of another rule for them. */
export function AttachButton(detached: Detached): ReactNode {
  const { t } = useTranslation("notes");
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <button type="button" className="chip screen-only" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        {t("attach.action")}
      </button>
      <Suspense>{isChoosing && <AttachPanel {...detached} onClose={() => setChoosing(false)} />}</Suspense>
    </>
  );
}
