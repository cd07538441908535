import { describe, expect, test } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";
import { editChunk } from "#core/importer/edit-chunk.ts";
import { previewChunk } from "#core/importer/preview-chunk.ts";
import { mendedFiles, rebasedFiles, savedDraft } from "#core/importer/saved-draft.ts";
import { dropChunk, splitChunk } from "#core/model/mend-draft.ts";
import { startMending, withChunks, withLastUndone, withMerge, withTitle } from "#core/model/mending.ts";
import { plainText } from "#core/model/passages.ts";
import { orphansOf } from "#core/records/orphans.ts";
import { sourceOf } from "../compiler/sample-game.ts";

const rule = (facts, body) => `---\n${facts}\n---\n${body}\n`;
const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9"/></svg>';

const SOURCE = sourceOf({
  "game.yaml": "format: 2\ntitle: Brody\ndocument:\n  title: Zasady\n",
  "pictures/brod.svg": new TextEncoder().encode(DRAWING),
  "pl/brod.md": rule(
    'title: Bród # as on the cover\nsections: ["1.1"]\naliases: [brodzenie]\npages: [3]\nprintedPages: [i]\nboxes: [[3, 50, 100, 480, 300], [3, 520, 80, 950, 200]]',
    "Bród kosztuje __2 cale__.\n\n![Rzeka](../pictures/brod.svg)\n\n## Wozy\n\nWozy czekają na [prom](prom.md).",
  ),
  "pl/prom.md": rule(
    'title: Prom\nsections: ["1.2"]\npages: [4]\nboxes: [[4, 50, 100, 480, 300]]',
    "Prom bierze 1 wóz.",
  ),
  "pl/most.md": rule(
    'title: Most\nsections: ["1.3"]',
    "Most zastępuje [prom](prom.md).\n\n| A | B |\n|---|---|\n| 1 | 2 |",
  ),
  "en/most.md": rule("title: Bridge", "A bridge replaces a [ferry](prom.md).\n\n| A | B |\n|---|---|\n| 1 | 2 |"),
  "documents/dodatek/document.yaml": "title: Dodatek\n",
  "documents/dodatek/pl/tratwa.md": rule(
    "title: Tratwa",
    "Tratwa pływa jak [prom](prom.md).\n\n## Most\n\nTratwy tworzą most.",
  ),
});

function mend(edit, document = 0) {
  const pack = compileGame(SOURCE).languages[0].text;
  const draft = savedDraft(SOURCE.files, pack, pack.game.documents[document]);
  const mending = edit(startMending(draft.chunks));
  const files = mendedFiles(SOURCE.files, draft, mending);
  const { problems, languages } = compileGame({ ...SOURCE, files });
  expect(problems).toEqual([]);
  const { rules } = languages[0].text;
  return {
    draft,
    mending,
    files,
    rules,
    rule: (id) => rules.find((each) => each.id === id),
    text: (path) => files.find((file) => file.path === path)?.text,
    changed: files
      .filter(({ path, text }) => SOURCE.files.find((file) => file.path === path)?.text !== text)
      .map(({ path }) => path),
  };
}

const edited = (id, markdown) => (mending) => withChunks(mending, editChunk(mending.chunks, id, markdown));

describe("mending a saved game", () => {
  test("an edit that was undone leaves every file as it was", () => {
    expect(mend((mending) => withLastUndone(withMerge(mending, "prom"))).files).toEqual(SOURCE.files);
  });

  test("a new title changes one field, and is one step to undo however many keys it took", () => {
    const { text, changed, mending } = mend((start) => withTitle(withTitle(start, "brod", "B"), "brod", "Brodzik"));
    expect(changed).toEqual(["pl/brod.md"]);
    expect(text("pl/brod.md")).toContain("title: Brodzik");
    expect(text("pl/brod.md")).toContain("aliases: [brodzenie]");
    expect(text("pl/brod.md")).toContain("__2 cale__");
    expect(mending.history).toHaveLength(1);
  });

  test("edited text keeps the rule's id, pages, boxes and picture", () => {
    const before = mend((mending) => mending).rule("brod");
    const after = mend(edited("brod", "Bród kosztuje 3 cale.\n\n![Rzeka](../pictures/brod.svg)")).rule("brod");
    expect(plainText(after.body)).toContain("3 cale");
    expect(after).toMatchObject({ pages: [3], printedPages: ["i"], boxes: before.boxes });
    expect(after.body[1]).toEqual(before.body[1]);
  });

  test("edited text takes away the translation that would contradict it", () => {
    expect(mend(edited("most", "Most nie zastępuje promu.")).text("en/most.md")).toBeUndefined();
  });

  test("a split puts the new rule after its first half, on the same page", () => {
    const { rules, rule } = mend((mending) => withChunks(mending, splitChunk(mending.chunks, "brod", 2)));
    expect(rules.map(({ id }) => id)).toEqual(["brod", "wozy", "prom", "most", "tratwa"]);
    expect(rule("wozy")).toMatchObject({ title: "Wozy", pages: [3], printedPages: ["i"], boxes: rule("brod").boxes });
    expect(plainText(rule("brod").body)).not.toContain("Wozy");
  });

  test("a rule that is split off never takes the id of another document's rule", () => {
    const { rules, changed } = mend((mending) => withChunks(mending, splitChunk(mending.chunks, "tratwa", 1)), 1);
    expect(rules.map(({ id }) => id)).toEqual(["brod", "prom", "most", "tratwa", "most-2"]);
    expect(changed.every((path) => path.startsWith("documents/dodatek/pl/"))).toBe(true);
  });

  test("a merge joins pages and boxes, and leads the links of every language and document to the merged rule", () => {
    const { rule, text } = mend((mending) => withMerge(mending, "prom"));
    expect(rule("prom")).toBeUndefined();
    expect(rule("brod")).toMatchObject({ sections: ["1.1", "1.2"], pages: [3, 4], printedPages: ["i", "4"] });
    expect(rule("brod").boxes).toHaveLength(3);
    for (const path of ["pl/most.md", "en/most.md", "documents/dodatek/pl/tratwa.md"])
      expect(text(path)).toContain("(brod.md)");
  });

  test("links to a dropped rule leave their words", () => {
    const { text } = mend((mending) => withChunks(mending, dropChunk(mending.chunks, "prom")));
    expect(text("en/most.md")).toContain("replaces a ferry.");
    expect(text("pl/prom.md")).toBeUndefined();
  });

  test("mends from two tabs are joined unless both changed one rule", () => {
    const [ferry, otherFerry, ford] = [
      edited("prom", "2 wozy."),
      edited("prom", "3 wozy."),
      edited("brod", "4 cale."),
    ].map((edit) => mend(edit).files);
    expect(JSON.stringify(rebasedFiles(SOURCE.files, ferry, ford))).toMatch(/4 cale.*2 wozy/);
    expect(rebasedFiles(SOURCE.files, ferry, otherFerry)).toBeUndefined();
  });
});

describe("what a mend would orphan", () => {
  const on = (rule, game = "library/brody") => ({ game, rule });
  const records = {
    notes: [on("prom"), on("prom"), on("brod"), on("prom", "brody")],
    values: [],
    pins: [on("prom")],
    sheets: [{ title: "Turniej", items: [{ kind: "table", table: 1, ...on("most") }] }],
  };
  const orphans = (edit, events = []) => {
    const { draft, mending } = mend(edit);
    const gaps = new Map([["wozy", { rule: "prom" }]]);
    return orphansOf({ photos: [], events, gaps, ...records }, "library/brody", draft.chunks, mending.chunks);
  };

  test("a merge orphans what hangs on the second rule of this game only", () => {
    expect(orphans((mending) => withMerge(mending, "prom"))).toEqual({
      notes: 2,
      photos: 0,
      values: 0,
      pins: 1,
      sheets: [],
      events: [],
    });
  });

  test("a merge names each received event with a ruling, a value or a sheet's item on the second rule", () => {
    const event = (name, parts) => ({ game: "library/brody", name, rulings: [], values: [], sheets: [], ...parts });
    const events = [
      event("Orzeczenie", { rulings: [{ rule: "prom" }] }),
      event("Wartość", { values: [{ gap: "wozy" }] }),
      event("Ściąga", { sheets: [{ items: [{ kind: "rule", ...on("prom") }] }] }),
      event("Gdzie indziej", { rulings: [{ rule: "most" }] }),
      event("Własne", { rulings: [{ rule: "prom" }], own: { leftOut: [] } }),
    ];
    expect(orphans((mending) => withMerge(mending, "prom"), events)?.events).toEqual([
      "Orzeczenie",
      "Wartość",
      "Ściąga",
    ]);
  });

  test("splitting a table off its rule orphans a sheet's item", () => {
    expect(orphans((mending) => withChunks(mending, splitChunk(mending.chunks, "most", 1)))?.sheets).toEqual([
      "Turniej",
    ]);
  });

  test("editing a rule's words orphans nothing", () => {
    expect(orphans(edited("prom", "Prom bierze 2 wozy."))).toBeUndefined();
  });
});

describe("a chunk's preview", () => {
  const preview = (typed) =>
    previewChunk({
      chunk: mend((mending) => mending).draft.chunks[0],
      typed,
      language: "pl",
      ruleIds: ["prom"],
      pictures: SOURCE.pictures,
      files: [],
    });

  test("a chunk's preview compiles by itself, with its picture and its link to another rule", () => {
    const { text, problems, pictures } = preview(undefined);
    expect(problems).toEqual([]);
    expect(text[1].picture.file).toBe(pictures[0].file);
  });

  test("a chunk's preview counts the lines of errors from the top of what was typed", () => {
    const { problems } = preview("\nBród.\n\nPatrz [noc](noc.md).\n\n![](../pictures/brak.png)");
    expect(problems.map(({ line, code }) => `${line} ${code}`)).toEqual(["4 broken-link", "6 missing-picture"]);
  });
});
