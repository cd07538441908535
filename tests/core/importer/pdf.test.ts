import { execFileSync } from "node:child_process";
import { PDFDocument, PDFName, PDFString, rgb, StandardFonts } from "pdf-lib";
import { describe, expect, test } from "vitest";
import { plainText } from "#core/model/passages.ts";
import { bodyOf, compiled, failureOf, fixture, importBytes, importFixture, outline, written } from "./importing.ts";

const [RED, GREEN] = [rgb(0.9, 0, 0), rgb(0, 0.6, 0.2)];

/** Each page is a list of `[text, x, y, options]`, drawn in that order. */
async function pdfOf(pages, change = (_pdf) => {}) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const texts of pages) {
    const page = pdf.addPage([595, 842]);
    for (const [text, x, y, options] of texts)
      page.drawText(text, { x, y, font, size: 10, lineHeight: 12, ...options });
  }
  await change(pdf);
  return pdf.save();
}
const importPages = async (pages, change = undefined) => importBytes("book.pdf", await pdfOf(pages, change));

describe("PDFs printed by a browser", () => {
  test("a justified two-column rulebook keeps its order, headings, tables and bullets", async () => {
    const draft = await importFixture("rulebook.pdf");
    expect(draft.title).toBe("Brody i mosty");
    expect(draft.chunks.flatMap(({ sections }) => sections).join(" ")).toBe(
      "1 1.1 1.2 1.3 2 2.1 2.2 2.3 3 3.1 3.2 3.3",
    );
    expect(outline(draft)).toContain("1.2 Szyki i zwroty w terenie trudnym oraz w zabudowaniach");
    const table =
      "| Teren | Piechota | Jazda |\n| - | - | - |\n| Las | -2 | -4 |\n| Bród na rzece | -1 | 0 |\n| Droga | +3¹ | +3 |";
    const prose = bodyOf(draft, "1.1").split("\n\n");
    expect(prose[0]).toMatch(/^Oddział piechoty porusza się .* Żołnierze za murem .* niż 2-3 cale\.$/);
    expect(bodyOf(draft, "2.3")).toBe(prose.join(`\n\n${table}\n\n`));
    expect(bodyOf(draft, "2.1")).toContain(table);
    expect(bodyOf(draft, "3.1")).toContain("- +2 za atak od tyłu\n\n1. Rzuć kośćmi.");
  });

  test("three columns, a drop cap, spaced-out headings and a table over two pages read as they look", async () => {
    const draft = await importFixture("magazine.pdf");
    const [title, chunks] = [draft.title, written(draft)];
    expect([title, ...chunks.slice(1).map((chunk) => chunk.title)].join()).toBe(
      "Wielka księga,Ruch oddziałów,Las,Drogi,Walka,Wyniki,Ceny",
    );
    expect(chunks[1].body).toMatch(/^Oddział piechoty porusza się o 6 cali/);
    expect(chunks[3].body).toContain("| Piechota | 6 | 3 | 4 | Brak |\n| Ciężka jazda | 12 | 5 | 5 | Oddział");
    expect(chunks.at(-1).body.split("\n")).toHaveLength(42);
  });

  test("coloured errata become diffs, and struck text is in no rule in force", async () => {
    const [, fords, ferries, shooting] = compiled(await importFixture("errata.pdf")).rules;
    expect(fords.changes[0].wordings.map(({ text }) => plainText(text).split(" czekają")[0])).toEqual([
      "Bród kosztuje 4 cale ruchu i kończy turę. Wozy",
      "Bród kosztuje 2 cale ruchu. Wozy",
    ]);
    expect(fords.changes[1].wordings[0].text).toEqual([]);
    expect(ferries).toMatchObject({ erratum: "removed", body: [] });
    expect(plainText(shooting.body)).not.toContain("Stary zapis");
  });

  test("errata tables give the same rules with and without a grid", async () => {
    const chunks = written(await importFixture("errata-table.pdf"));
    const rules = chunks.map(({ sections, body }) => ({ sections, body }));
    expect(rules.slice(0, 3).map(({ sections }) => sections)).toEqual([["1.4"], ["4.5", "9.2"], ["9.3"]]);
    expect(rules.slice(3, 6)).toEqual(rules.slice(0, 3));
  });
});

test("a PDF's columns are read into whole words although they are drawn out of order and cross pages", async () => {
  const foot = (page) => [`Fords and Bridges, page ${page}`, 400, 30];
  const draft = await importPages([
    [
      foot(1),
      ["bridge, which takes a whole turn and 2-\n3 men, who may do nothing else while the", 310, 750],
      ["1.1 Crossing", 50, 770, { size: 14 }],
      ["A wagon that comes to a river must stop and ei-\nther turn back at once or wait for a pontoon", 50, 750],
    ],
    [["work goes on.", 50, 770], foot(2)],
  ]);
  expect(written(draft)).toMatchObject([
    {
      title: "Crossing",
      body: "A wagon that comes to a river must stop and either turn back at once or wait for a pontoon bridge, which takes a whole turn and 2-3 men, who may do nothing else while the work goes on.",
    },
  ]);
});

describe("red and green text that is not struck", () => {
  const page = (opening) => [
    [opening, 50, 770],
    ["4.2 Wagons wait.", 50, 740],
    ["They never swim.", 130, 740, { color: RED }],
    ["They may float.", 50, 700, { color: GREEN }],
  ];
  const inForce = async (opening) => plainText(compiled(await importPages([page(opening)])).rules[1].body);

  test("red and green text is a change in errata that explain their colours", async () => {
    expect(await inForce("In these errata, deleted text is red.")).toBe("Wagons wait.\nThey may float.");
  });

  test("red text is removed and flagged in a document that the user calls errata", async () => {
    const draft = await importBytes("a.pdf", await pdfOf([page("Brody, May.")]), { kind: "errata", date: "2024-05" });
    expect(plainText(compiled(draft).rules[1].body)).toMatch(/^Wagons wait.\nThey may float./);
    expect(draft.chunks[1].doubts).toEqual([{ kind: "colour" }]);
    expect(compiled(draft).game.documents[0]).toMatchObject({ kind: "errata", date: "2024-05" });
  });

  test("red text that errata do not explain is asked about, unless the user has said what the document is", async () => {
    const bytes = await pdfOf([page("These are the errata.")]);
    expect((await importBytes("a.pdf", bytes)).summary.undecidedRed).toEqual({
      pages: [1],
      example: "They never swim.",
    });
    expect((await importBytes("a.pdf", bytes, { kind: "rulebook" })).summary.undecidedRed).toBeUndefined();
  });

  test.each([
    "A game of river crossings.",
    "These are the errata.",
    "Units named in red are removed at dusk.",
    "In these errata, new text is red.",
  ])("red text stays in force in a document that opens with: %s", async (opening) => {
    expect(await inForce(opening)).toBe("Wagons wait. They never swim.\nThey may float.");
  });
});

test("the import of a partly scanned book lists the pages that it skipped", async () => {
  const draft = await importPages([[["1.1 Wagons wait.", 50, 700]], [], [["3", 290, 30]]]);
  expect(draft.summary.skippedPages).toEqual([2, 3].map((page) => ({ page, reason: "no-text" })));
  expect(compiled(draft).game.notice).toContain("2, 3");
});

test("a PDF that cannot be read is refused with its cause", async () => {
  const unmapped = (CIDSystemInfo) => (pdf) => {
    const page = pdf.getPage(0);
    const glyphs = {
      Type: "Font",
      Subtype: "CIDFontType2",
      BaseFont: "Secret",
      CIDSystemInfo,
      FontDescriptor: { Type: "FontDescriptor", FontName: "Secret", Flags: 4 },
    };
    const font = {
      Type: "Font",
      Subtype: "Type0",
      BaseFont: "Secret",
      Encoding: "Identity-H",
      DescendantFonts: [glyphs],
    };
    page.node.setFontDictionary(PDFName.of("F"), pdf.context.register(pdf.context.obj(font)));
    page.node.addContentStream(
      pdf.context.register(pdf.context.stream("BT /F 10 Tf 50 700 Td <000100020003000400050006> Tj ET")),
    );
  };
  const codeOf = async (importing) => (await failureOf(importing))?.code;
  expect(await codeOf(importPages([[], []]))).toBe("no-text");
  const identity = { Registry: PDFString.of("Adobe"), Ordering: PDFString.of("Identity") };
  expect(await codeOf(importPages([[]], unmapped(identity)))).toBe("unreadable-text");
  expect(await codeOf(importPages([[]], unmapped({})))).toBe("unreadable-text");
  expect(await codeOf(importPages(Array(1001).fill([])))).toBe("too-many-pages");
  expect(await codeOf(importBytes("a.pdf", fixture("errata.pdf").slice(0, -900)))).toBe("damaged-pdf");
  expect(await codeOf(importBytes("a.pdf", Buffer.from("<html>Not found</html>")))).toBe("damaged-pdf");
});

test("a protected PDF asks for its password, and opens with it", async () => {
  const bytes = fixture("protected.pdf");
  expect(await failureOf(importBytes("a.pdf", bytes))).toEqual({ code: "password-needed" });
  expect(await failureOf(importBytes("a.pdf", bytes, { password: "most" }))).toEqual({ code: "password-wrong" });
  expect(bodyOf(await importBytes("a.pdf", bytes, { password: "brod" }), "4.2")).toBe("A ford costs two inches.");
});

test("reading a PDF needs neither the network nor what older Safari lacks", async () => {
  const script = `
    delete ReadableStream.prototype[Symbol.asyncIterator];
    delete ReadableStream.prototype.values;
    delete Promise.withResolvers;
    delete Promise.try;
    globalThis.fetch = () => process.exit(1);
    const { importDocument } = await import("#core/importer/import-document.ts");
    const { loadPdfjs } = await import("#cli/import/load-pdfjs.ts");
    const bytes = (await import("node:fs")).readFileSync(0);
    console.log(JSON.stringify(await importDocument({ name: "errata.pdf", bytes }, { loadPdfjs })));`;
  const output = execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], {
    input: fixture("errata.pdf"),
  });
  expect(JSON.parse(String(output))).toEqual(await importFixture("errata.pdf"));
});
