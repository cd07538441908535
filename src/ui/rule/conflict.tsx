import { type ReactNode, Suspense, use } from "react";
import type { Conflict } from "#core/model/game.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { PagePart } from "#ui/page-part.tsx";
import { useRulings } from "#ui/use-rulings.ts";
import { lazyView } from "#ui/view.tsx";
import { ConflictReadings } from "./conflict-readings.tsx";
import { Notice } from "./notice.tsx";
import { StaticTextContext } from "./static-context.ts";
import { Tappable } from "./tappable.tsx";

const ConflictChooser = lazyView(() => import("./conflict-chooser.tsx"));

/** What a conflict's panel holds. The readings are there at once, and the means to choose one follow. */
export function ConflictPanel({ conflict }: { conflict: Conflict }): ReactNode {
  return (
    <PagePart>
      <Suspense fallback={<ConflictReadings conflict={conflict} />}>
        <ConflictChooser conflict={conflict} />
      </Suspense>
    </PagePart>
  );
}

/** Called as a finger comes down, so that the panel usually opens whole. */
export function preloadConflictPanel(): void {
  ConflictChooser.preload?.().catch(() => undefined);
}

export function ConflictNotice({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const conflict = useGame().book.conflicts.get(id);
  const isSettled = useRulings().settling(id) !== undefined;
  if (!conflict) return null;
  const name = t("mark.conflict.name");
  return (
    <Notice kind="conflict" label={name}>
      <ConflictReadings conflict={conflict} />
      {!use(StaticTextContext) && (
        <p className="conflict-settle screen-only" onPointerDown={preloadConflictPanel}>
          <Tappable className="chip" title={name} explanation={<ConflictPanel conflict={conflict} />}>
            {t(isSettled ? "ruling.change" : "ruling.settle")}
          </Tappable>
        </p>
      )}
    </Notice>
  );
}
