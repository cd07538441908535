import { type ReactNode, useRef } from "react";
import { useNavigate } from "react-router";
import type { SheetDesign } from "#core/records/saved-sheet.ts";
import { freeSheetTitle } from "#core/sheets/titles.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { readRecords, write } from "#platform/database.ts";
import { useGame } from "#ui/game-context.ts";
import { useSaving } from "#ui/use-saving.ts";
import { NotSaved } from "./not-saved.tsx";
import { editorPath, newSheet, savedSheets } from "./saved-sheets.ts";

/** Saves a design as a new sheet of the player's own, and opens it. */
export function SaveCopyButton({ design, label }: { design: SheetDesign; label: string }): ReactNode {
  const { t } = useTranslation("sheets");
  const game = useGame();
  const navigate = useNavigate();
  const { fault, attempt } = useSaving();
  // On a slow phone the button stays on show until the editor has loaded, and a player taps it again.
  const isTaken = useRef(false);
  async function save(): Promise<void> {
    if (isTaken.current) return;
    isTaken.current = true;
    const sheet = newSheet(game.key, design);
    const saving = write(["sheets"], async (transaction) => {
      const title = freeSheetTitle(design.title, await readRecords("sheets", transaction), t("common:sheet.untitled"));
      await transaction.objectStore("sheets").put({ ...sheet, title });
    });
    // Until the list has the sheet, its editor's address would say that there is none.
    if (await attempt(saving.then(savedSheets.refresh))) navigate(editorPath(game, sheet));
    else isTaken.current = false;
  }
  return (
    <>
      <button type="button" className="button" onClick={save}>
        {label}
      </button>
      <NotSaved fault={fault} />
    </>
  );
}
