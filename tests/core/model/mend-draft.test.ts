import fc from "fast-check";
import { expect, test } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { editChunk } from "#core/importer/edit-chunk.ts";
import { importDocument } from "#core/importer/import-document.ts";
import { chunkMarkdown } from "#core/importer/write/markdown.ts";
import { placeOfChunk } from "#core/model/draft-places.ts";
import { dropChunk, mergeChunkUp, renameChunk, splitChunk } from "#core/model/mend-draft.ts";
import { plainText } from "#core/model/passages.ts";

const read = (text) => importDocument({ name: "a.md", text });

function merged(draft, chunks = draft.chunks) {
  const { files } = draftFiles({ ...draft, chunks: mergeChunkUp(chunks, chunks[1].id) });
  const { problems, languages } = compileGame({ id: "game", files });
  expect(problems).toEqual([]);
  return languages[0].text.rules;
}

test("a merged chunk's title becomes a heading, whatever signs it holds", async () => {
  const draft = await read("## 1.1 Bród\n\nKosztuje 2 cale.\n\n## 1.2 Prom\n\nZabiera jeden oddział.");
  const signs = fc.string({ unit: fc.constantFrom(..."*_`[]()<>#:|\\&!~{}-+.1x"), maxLength: 12 });
  fc.assert(
    fc.property(signs, (text) => {
      const [rule] = merged(draft, renameChunk(draft.chunks, draft.chunks[1].id, `Prom ${text}`.trim()));
      expect(rule.sections).toEqual(["1.1", "1.2"]);
      expect(plainText(rule.body)).toBe(`Kosztuje 2 cale.\n${`1.2 Prom ${text}`.trim()}\nZabiera jeden oddział.`);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a title made of the chunk's first words is not repeated", async () => {
  const [rule] = merged(await read("1.1 Bród kosztuje 2 cale ruchu.\n\n1.2 Prom zabiera jeden oddział na turę."));
  expect(plainText(rule.body)).toBe("Bród kosztuje 2 cale ruchu.\nProm zabiera jeden oddział na turę.");
});

const THREE =
  "1.1 BRÓD\nKosztuje 2 cale.\n\f1.2 PROM\nZabiera jeden oddział.\n\f1.3 MOST\nMieści dwa wozy.\n\fPłonie przez turę.";
const readPages = () => importDocument({ name: "a.txt", text: THREE });

test("splitting at a subheading undoes a merge, with its sections and pages", async () => {
  const { chunks } = await readPages();
  expect(splitChunk(mergeChunkUp(chunks, "prom"), "brod", 1)).toEqual(chunks);
});

test("a chunk split at a paragraph is titled by its first words, and each half has its own pages", async () => {
  const [, , first, second] = splitChunk((await readPages()).chunks, "most", 1);
  expect(second).toMatchObject({ id: "plonie-przez-ture", title: "Płonie przez turę.", sections: ["1.3"] });
  expect([first, second].map((chunk) => placeOfChunk(chunk).pages)).toEqual([[3], [4]]);
});

test("edited Markdown replaces a chunk's text and keeps its pages", async () => {
  const { chunks } = await readPages();
  const edited = editChunk(chunks, "most", chunkMarkdown(chunks[2]).replace("dwa wozy", "**wozy** 2:1"))[2];
  expect(chunkMarkdown(edited)).toBe("Mieści **wozy** 2\\:1.\n\nPłonie przez turę.");
  expect(edited.body.map(({ pages }) => pages)).toEqual([[3], [4]]);
});

test("a link follows a merged chunk, and leaves its words when the chunk is dropped", async () => {
  const draft = await readPages();
  const chunks = editChunk(draft.chunks, "brod", "Albo [mostem](most.md).");
  const saved = (mended) => draftFiles({ ...draft, chunks: mended }).files[1].text;
  expect(saved(mergeChunkUp(chunks, "most"))).toContain("Albo [mostem](prom.md).");
  expect(saved(dropChunk(chunks, "most"))).toContain("Albo mostem.");
});
