import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { loadPdfjs } from "#cli/import/load-pdfjs.ts";
import { nodeCanvas } from "#cli/import/node-canvas.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { importDocument } from "#core/importer/import-document.ts";
import { chunkMarkdown } from "#core/importer/write/markdown.ts";

export const fixture = (name) =>
  new Uint8Array(readFileSync(new URL(`../../fixtures/import/${name}`, import.meta.url)));

export const importBytes = (name, bytes, options = {}) =>
  importDocument({ name, bytes }, { loadPdfjs, canvas: nodeCanvas, ...options });
export const importFixture = (name, options = {}) => importBytes(name, fixture(name), options);
export const importText = (text, options = {}) => importDocument({ name: "sample.txt", text }, options);

export const failureOf = (importing) =>
  importing.then(
    () => undefined,
    (error) => error.failure ?? error,
  );

export const outline = (draft) => draft.chunks.map(({ sections, title }) => `${sections.join(",")} ${title}`.trim());
/** The draft's chunks, each with its body as Markdown. */
export const written = (draft) => draft.chunks.map((chunk) => ({ ...chunk, body: chunkMarkdown(chunk) }));
export const bodyOf = (draft, section) => written(draft).find(({ sections }) => sections.includes(section))?.body;

/** The draft as the compiler gives it to the app, which it must do without a problem. */
export function compiled(draft) {
  const { problems, languages } = compileGame({ id: "game", ...draftFiles(draft) });
  expect(problems).toEqual([]);
  return languages[0].text;
}
