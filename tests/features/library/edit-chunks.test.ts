import fc from "fast-check";
import { expect, test } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { importDocument } from "#core/importer/import-document.ts";
import { plainText } from "#core/model/passages.ts";
import { mergedUp, renamed } from "#features/library/edit-chunks.ts";

const read = (text) => importDocument({ name: "a.md", text });

function merged(draft, chunks = draft.chunks) {
  const files = draftFiles({ ...draft, chunks: mergedUp(chunks, chunks[1].id) });
  const { problems, languages } = compileGame({ id: "game", files });
  expect(problems).toEqual([]);
  return languages[0].text.rules;
}

test("a merged chunk's title becomes a heading, whatever signs it holds", async () => {
  const draft = await read("## 1.1 Bród\n\nKosztuje 2 cale.\n\n## 1.2 Prom\n\nZabiera jeden oddział.");
  const signs = fc.string({ unit: fc.constantFrom(..."*_`[]()<>#:|\\&!~{}-+.1x"), maxLength: 12 });
  fc.assert(
    fc.property(signs, (text) => {
      const [rule] = merged(draft, renamed(draft.chunks, draft.chunks[1].id, `Prom ${text}`.trim()));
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
