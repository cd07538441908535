#!/usr/bin/env node
import { Command } from "commander";

const program = new Command("rozjemca").description("An offline-first rules reference for tabletop wargames.");

try {
  await program.parseAsync();
} catch (error) {
  console.error(`rozjemca: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
