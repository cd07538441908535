import { Command, Option } from "commander";
import type { ImportFileOptions } from "#cli/import/import-file.ts";
import { ENCODINGS } from "#core/model/draft.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "#core/model/language.ts";

export const importCommand: Command = new Command("import")
  .description("Turn a rulebook, scenario book or errata into a game folder.")
  .argument("<file>", "a PDF, text or Markdown file")
  .requiredOption("--out <dir>", "the game's folder; its name is the game's id")
  .addOption(new Option("--language <code>", "the document's language").choices(LANGUAGES).default(DEFAULT_LANGUAGE))
  .option("--title <title>", "the game's title (default: the document's own)")
  .option("--encoding <name>", `of a text file that is not UTF-8: ${ENCODINGS.slice(0, 4).join(", ")} or another`)
  .option("--password <password>", "of a protected PDF")
  .option("--repair", "restore Polish words damaged by OCR, and flag doubtful figures")
  .option("--force", "also replace files that were edited since the last import")
  .action(async (file: string, { repair, ...options }: Omit<ImportFileOptions, "repair"> & { repair?: true }) => {
    if (repair && options.language !== "pl") throw new Error("--repair restores Polish text only.");
    const { importFile } = await import("#cli/import/import-file.ts");
    const repairing = repair && { repair: (await import("#cli/import/load-repair.ts")).loadRepair() };
    await importFile(file, { ...options, ...repairing });
  });
