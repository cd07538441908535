import { expect, test } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";
import { matchDocument } from "#core/importer/attach/match-document.ts";
import { editChunk } from "#core/importer/edit-chunk.ts";
import { importDocument } from "#core/importer/import-document.ts";
import { plainText } from "#core/model/passages.ts";
import { ATTACHMENT_FORMAT } from "#core/records/attachment.ts";
import { attachmentSchema } from "#core/records/schemas.ts";

const rule = (path, title, text, section = undefined) => ({
  path: `${path}.md`,
  text: `---\ntitle: ${title}\n${section ? `sections: ["${section}"]\n` : ""}---\n\n${text}\n`,
});

const PACKS = compileGame({
  id: "brody",
  files: [
    { path: "game.yaml", text: "format: 1\ntitle: Brody\ndocument:\n  title: Zasady\n" },
    rule("pl/brod", "Koszt brodu", "Piechota płaci za przejście brodu **2 cale** ruchu, a jazda **1 cal**.", "4.2"),
    rule(
      "pl/wozy",
      "Wozy na moście",
      "Wóz wjeżdża na most po udanym teście woźnicy. Uszkodzony most go nie uniesie.",
      "4.2",
    ),
    rule("pl/deszcz", "Deszcz", "Podczas ulewy muszkiety nie strzelają, a łuki mają połowę zasięgu.", "6.1"),
    rule("pl/sztandar", "Utrata sztandaru", "Pułk, któremu wróg zabrał sztandar, obniża morale o 1 do końca bitwy."),
    rule("pl/noc", "Noc", "Po zmroku widoczność spada do 6 cali.", "9.1"),
    rule("en/deszcz", "Rain", "In a downpour muskets do not fire, and bows have half their range."),
  ],
}).languages.map(({ text }) => text);

const FORD = "Przejście przez bród kosztuje piechotę 2 cale ruchu, zaś jazdę 1 cal (patrz 6.1).";
const WAGON = "Aby wóz mógł wjechać na most, woźnica musi zdać test. Most uszkodzony nie uniesie żadnego wozu.";
const RAIN = "Gdy trwa ulewa, z muszkietów strzelać nie wolno, a zasięg łuków maleje o połowę.";
const BANNER = "Jeżeli wróg zabrał pułkowi sztandar, morale tego pułku obniża się o 1 aż do końca bitwy.";

const read = (text) => importDocument({ name: "a.md", text });
const passages = ({ excerpts }) => excerpts.map(({ rule, text }) => [rule, plainText(text)]);

test("attaching gives each rule only its own passages of a section", async () => {
  const dragons = "Smok zieje ogniem co drugą rundę i nie musi nigdzie lądować.";
  const draft = await read(`4.2 ${FORD}\n\n${WAGON}\n\n6.1 ${RAIN}\n\n8.8 ${BANNER}\n\n9.1 ${dragons}`);
  const match = matchDocument(draft, PACKS);
  expect(passages(match)).toEqual([
    ["brod", FORD],
    ["wozy", WAGON],
    ["deszcz", RAIN],
    ["sztandar", BANNER],
  ]);
  const stored = { id: "brody", format: ATTACHMENT_FORMAT, updatedAt: 1, ...match };
  expect(attachmentSchema.parse(stored)).toEqual(stored);
});

test("attaching gives the items of one list to different rules, and keeps a rule's own items in one list", async () => {
  const wagon = WAGON.split(/(?<=\.) /);
  const { excerpts } = matchDocument(await read(`4.2 ${FORD}\n\n1. ${BANNER}\n2. ${wagon[0]}\n3. ${wagon[1]}`), PACKS);
  expect(excerpts.map(({ rule }) => rule)).toEqual(["brod", "sztandar", "wozy"]);
  expect(excerpts[2].text).toMatchObject([{ type: "list", start: 2, items: { length: 2 } }]);
});

test("an attached document never offers its struck text", async () => {
  const draft = await read(`4.2 ${FORD}\n\n6.1 ${RAIN}`);
  expect(matchDocument(draft, PACKS).marksChanges).toBe(false);
  draft.chunks = editChunk(
    draft.chunks,
    draft.chunks[0].id,
    `:::now\n${FORD}\n:::\n\n:::before\n${FORD.replace("2 cale", "4 cale")}\n:::`,
  );
  draft.chunks = editChunk(draft.chunks, draft.chunks[1].id, `:::removed\n${RAIN}\n:::`);
  const match = matchDocument(draft, PACKS);
  expect(passages(match)).toEqual([["brod", FORD]]);
  expect(match.marksChanges).toBe(true);
});

test("attaching passes on the importer's doubts without quoting its remarks", async () => {
  const draft = await read(`6.1 ${RAIN}`);
  draft.chunks[0].doubts.push({ kind: "layout" });
  const match = matchDocument(draft, PACKS);
  expect(passages(match)).toEqual([["deszcz", RAIN]]);
  expect(match.excerpts[0].doubtful).toBe(true);
});

test("an attached English document is matched through the translation", async () => {
  const draft = await read("6.1 While a downpour lasts no muskets may fire, and the range of bows is cut by half.");
  expect(matchDocument(draft, PACKS)).toMatchObject({ language: "en", excerpts: [{ rule: "deszcz" }] });
});

test("attaching gives a rule neither of two passages that fit it alike", async () => {
  const draft = await read(
    `# A\n\n${BANNER.replace("o 1", "o 2")}\n\n# B\n\n${RAIN}\n\n# C\n\n${BANNER.replace("o 1", "o 3")}`,
  );
  expect(matchDocument(draft, PACKS).excerpts.map(({ rule }) => rule)).toEqual(["deszcz"]);
});
