#!/usr/bin/env node
import { Command } from "commander";
import { buildCommand } from "./commands/build.ts";
import { checkCommand } from "./commands/check.ts";
import { diffCommand } from "./commands/diff.ts";
import { importCommand } from "./commands/import.ts";
import { serveCommand } from "./commands/serve.ts";
import { sheetCommand } from "./commands/sheet.ts";
import { readPackage } from "./package-json.ts";

const program = new Command("rozjemca")
  .description("An offline-first rules reference for tabletop wargames.")
  .version(readPackage().version);
for (const command of [serveCommand, buildCommand, checkCommand, importCommand, diffCommand, sheetCommand])
  program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`rozjemca: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
