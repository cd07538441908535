#!/usr/bin/env node
import { Command } from "commander";
import { buildCommand } from "./commands/build.ts";
import { checkCommand } from "./commands/check.ts";
import { diffCommand } from "./commands/diff.ts";
import { importCommand } from "./commands/import.ts";
import { removeCommand } from "./commands/remove.ts";
import { serveCommand } from "./commands/serve.ts";
import { sheetCommand } from "./commands/sheet.ts";
import { readPackage } from "./package-json.ts";
import { printable, printMessage } from "./terminal.ts";

const program = new Command("rozjemca")
  .description("An offline-first rules reference for tabletop wargames.")
  .version(readPackage().version);
for (const command of [
  serveCommand,
  buildCommand,
  checkCommand,
  importCommand,
  removeCommand,
  diffCommand,
  sheetCommand,
])
  program.addCommand(command);
// Commander's own errors quote the arguments that it refuses.
for (const command of [program, ...program.commands])
  command.configureOutput({ outputError: (text, write) => write(printable(text)) });

try {
  await program.parseAsync();
} catch (error) {
  printMessage(`rozjemca: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
