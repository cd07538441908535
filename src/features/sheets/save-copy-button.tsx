import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { SheetDesign } from "#core/records/saved-sheet.ts";
import { useGame } from "#ui/game-context.ts";
import { useSaving } from "#ui/use-saving.ts";
import { NotSaved } from "./not-saved.tsx";
import { editorPath, newSheet, savedSheets } from "./saved-sheets.ts";

/** Saves a design as a new sheet of the player's own, and opens it. */
export function SaveCopyButton({ design, label }: { design: SheetDesign; label: string }): ReactNode {
  const game = useGame();
  const navigate = useNavigate();
  const { fault, attempt } = useSaving();
  async function save(): Promise<void> {
    const sheet = newSheet(game.key, design);
    if (await attempt(savedSheets.put(sheet))) navigate(editorPath(game, sheet));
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
