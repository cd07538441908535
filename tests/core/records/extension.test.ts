import { expect, test } from "vitest";
import { plainText } from "#core/model/passages.ts";
import { planRestore } from "#core/records/backup/plan-restore.ts";
import { ownPart, wholeSource } from "#core/records/extension.ts";
import { BOOK, gameOf, packOf, SPRING, withErrata } from "../join/shelves.ts";

test("a player's document is stored alone, and joins the site's next text", async () => {
  const site = { ...(await gameOf(BOOK)), file: "a" };
  const stored = ownPart(await withErrata(site, SPRING), { id: "site:brody", files: [], site });
  expect(stored.files.filter(({ path }) => !path.startsWith("documents/"))).toEqual([]);
  const updated = { ...(await gameOf(BOOK.replace("na brzegu", "w obozie"))), file: "b" };
  const { body } = packOf(wholeSource({ ...stored, site: updated })).rule("brod");
  expect(plainText(body)).toMatch(/2 cale.*w obozie/);
});

test("a restore adds to a bundled game only the documents that the device lacks, and names those that differ", () => {
  const holding = (text, ...documents) => ({
    pins: [],
    notes: [],
    readings: [],
    sheets: [],
    rosters: [],
    events: [],
    values: [],
    attachments: [],
    battles: [],
    photos: [],
    games: [
      {
        id: "site:brody",
        format: 2,
        updatedAt: 1,
        files: documents.map((id) => ({ path: `documents/${id}/document.yaml`, text })),
        pictures: [],
      },
    ],
  });
  const backup = holding("backup", "a", "b");
  const { additions, keptDocuments } = planRestore(backup, holding("device", "b", "c"));
  expect(additions.games.map(({ id, files }) => [id, files.map(({ text }) => text)])).toEqual([
    ["site:brody", ["device", "device", "backup"]],
  ]);
  expect(keptDocuments).toEqual([{ game: "site:brody", document: "b" }]);
  expect(planRestore(backup, additions).additions.games).toEqual([]);
});
