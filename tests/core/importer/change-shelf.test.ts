import { expect, test } from "vitest";
import { changeShelf } from "#core/importer/change-shelf.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { parseBlocks } from "#core/importer/edit-chunk.ts";
import { mendedPassages, readMends, withMends } from "#core/importer/kept-mends.ts";
import { overwrittenBy } from "#core/importer/overwritten.ts";
import { mendedFiles, savedDraft } from "#core/importer/saved-draft.ts";
import { startMending, withChunk, withChunks, withMerge, withTitle } from "#core/model/mending.ts";
import { plainText } from "#core/model/passages.ts";
import { unzipGame, zipGame } from "#workers/import/zip.ts";
import { BOOK, draftOf, gameOf, packOf, SPRING, withErrata } from "../join/shelves.ts";

const NEXT = BOOK.replace("# Brody i mosty", "# Wydanie drugie").replace("+2", "+3");
const bodyOf = (markdown) => parseBlocks(markdown).map((nodes) => ({ nodes, pages: [], boxes: [] }));
const edited = (id, markdown) => (mending) =>
  withChunk(mending, { ...mending.chunks.find((chunk) => chunk.id === id), body: bodyOf(markdown) });

function mended(source, mend) {
  const pack = packOf(source);
  const draft = savedDraft(source.files, pack, pack.game.documents[0]);
  const mends = mend(startMending(draft.chunks));
  const passages = mendedPassages(readMends(source.files, "main"), draft.chunks, mends);
  return { ...source, files: withMends(mendedFiles(source.files, draft, mends), "main", passages) };
}

async function replaced(source, text) {
  const changed = changeShelf(source, { kind: "replace", draft: await draftOf(text) });
  const pack = packOf(changed.source);
  return { ...changed, pack, ids: pack.rules.map(({ id }) => id), text: (id) => plainText(pack.rule(id).body) };
}

test("a corrected text outlives two editions that are read in the same way", async () => {
  const second = await replaced(mended(await gameOf(BOOK), edited("brod", "Bród kosztuje 7 cali.")), NEXT);
  const third = await replaced(second.source, NEXT.replace("+3", "+4"));
  expect([third.text("brod"), third.superseded]).toEqual(["Bród kosztuje 7 cali.", []]);
  expect(third.text("mur")).toContain("+4");
  expect(third.pack.game.title).toBe("Brody i mosty");
});

test("a mend gives way to an edition's new words, and is named", async () => {
  const { text, superseded } = await replaced(
    mended(await gameOf(BOOK), edited("mur", "Mur daje +2 do obrony.")),
    NEXT,
  );
  expect(text("mur")).toContain("+3");
  expect(superseded).toEqual(["Mur"]);
});

test("a renamed rule keeps its title when its words change", async () => {
  const source = mended(await gameOf(BOOK), (mending) => withTitle(mending, "mur", "Osłona"));
  const { pack, text, superseded } = await replaced(source, NEXT);
  expect([pack.rule("mur").title, superseded]).toEqual(["Osłona", []]);
  expect(text("mur")).toContain("+3");
});

test("merged rules stay merged and dropped rules stay dropped in a new edition", async () => {
  const book = await gameOf(BOOK);
  const merged = await replaced(
    mended(book, (mending) => withMerge(mending, "brod")),
    NEXT,
  );
  expect(merged.ids).toEqual(["marsz", "mur"]);
  expect(merged.text("marsz")).toContain("Działa zostają");
  const dropped = mended(book, (mending) => withChunks(mending, mending.chunks.slice(1)));
  expect((await replaced(dropped, NEXT)).ids).toEqual(["brod", "mur"]);
});

test("both parts of a split rule keep their ids in a new edition", async () => {
  const split = mended(await gameOf(BOOK), (mending) => {
    const [first, ...rest] = mending.chunks;
    const second = { ...first, id: "wozy", title: "Wozy", sections: [], body: first.body.slice(1) };
    return withChunks(mending, [{ ...first, body: first.body.slice(0, 1) }, second, ...rest]);
  });
  const { ids, text } = await replaced(split, NEXT);
  expect(ids).toEqual(["marsz", "wozy", "brod", "mur"]);
  expect(text("marsz")).not.toContain("Wozy");
});

test("a mend made before the first save is kept, also when it was mended again later", async () => {
  const draft = await draftOf(BOOK);
  const mends = edited("brod", "Bród kosztuje 7 cali.")(startMending(draft.chunks));
  const { files } = draftFiles({ ...draft, chunks: mends.chunks });
  const saved = { id: "brody", files: withMends(files, "main", mendedPassages([], draft.chunks, mends)) };
  const { text } = await replaced(mended(saved, edited("brod", "Bród kosztuje 8 cali.")), NEXT);
  expect(text("brod")).toBe("Bród kosztuje 8 cali.");
});

test("a mend that came in a zip is made again in a new edition, or named", async () => {
  const twice = mended(mended(await gameOf(BOOK), edited("brod", "Bród kosztuje 7 cali.")), edited("mur", "Mur: +2."));
  const { text, superseded } = await replaced(unzipGame("a.zip", zipGame(twice)), NEXT);
  expect([text("brod"), superseded]).toEqual(["Bród kosztuje 7 cali.", ["Mur"]]);
});

test.each(["{", '{"format":1,"passages":[{}]}'])("a zip whose list of mends reads %s is refused", async (text) => {
  const { id, files } = await gameOf(BOOK);
  const zip = zipGame({ id, files: [...files, { path: ".mends.json", text }] });
  expect(() => unzipGame("a.zip", zip)).toThrow("damaged-mends");
});

test("another copy of a game names the documents, mends and decisions that it would take away", async () => {
  const copyOf = (source) => ({
    files: source.files,
    documents: packOf(source).game.documents,
    rules: packOf(source).rules,
  });
  const book = await gameOf(BOOK);
  const edits = mended(mended(book, edited("brod", "Bród kosztuje 1 cal.")), (mending) =>
    withChunks(mending, mending.chunks.slice(1)),
  );
  const joined = await withErrata(edits, SPRING);
  const entry = packOf(joined).rules.find((rule) => rule.entry);
  const decision = { kind: "decide", document: entry.document, entry: entry.id, decision: { rule: null } };
  const held = copyOf(changeShelf(joined, decision).source);
  const lostTo = (source) => overwrittenBy({ held, incoming: copyOf(source) });
  expect(lostTo(book)).toEqual({ documents: ["Errata"], mends: ["Bród", "Marsz"], decisions: [] });
  expect(lostTo(joined)).toEqual({ documents: [], mends: [], decisions: [entry.title] });
  expect(overwrittenBy({ held, incoming: held })).toEqual({ documents: [], mends: [], decisions: [] });
});
