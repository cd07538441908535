// Keeps tsx, which runs the command line in a checkout, away from pdf.js: rewriting those megabytes of plain
// JavaScript would double the memory that importing a PDF takes.
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

if (isMainThread) register(import.meta.url);

export async function load(url, context, nextLoad) {
  if (!/\/pdfjs-dist\/.*\.mjs$/.test(url)) return nextLoad(url, context);
  return { format: "module", source: await readFile(new URL(url)), shortCircuit: true };
}
