import { Command } from "commander";

export const removeCommand: Command = new Command("remove")
  .description("Remove a document from a game, and with it all that it changed.")
  .argument("<game>", "the game's folder")
  .argument("[document]", "the name of its folder in documents/, or main for the first; leave it out to see them")
  .option("--force", "also remove files that you wrote or edited")
  .action(async (game: string, document: string | undefined, { force = false }: { force?: boolean }) => {
    const { removeDocumentFolder } = await import("#cli/import/remove-document.ts");
    await removeDocumentFolder(game, document, force);
  });
