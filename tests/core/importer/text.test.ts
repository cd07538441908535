import { describe, expect, test } from "vitest";
import {
  bodyOf,
  compiled,
  failureOf,
  fixture,
  importBytes,
  importFixture,
  importText,
  outline,
  written,
} from "./importing.ts";

const draft = await importFixture("rulebook.txt");

describe("a rulebook copied from a PDF", () => {
  test("copied text is cut at its sections, and not at contents entries, versions, measures or references", () => {
    expect(draft.title).toBe("Brody i mosty");
    expect(outline(draft)).toEqual([
      "Spis treści",
      "1 Wstęp",
      "2 Ruch",
      "2.1 Teren",
      "2.2 Przeprawa wozów i artylerii przez mosty",
      "3.1 Test odwagi",
      "3.1a Przewaga liczebna",
    ]);
    expect(compiled(draft).game.chapters.map(({ title }) => title)).toEqual([
      "Początek dokumentu",
      "1. Wstęp",
      "2. Ruch",
      "3. Walka",
    ]);
  });

  test("copied text has its sentences rejoined across hyphens, page numbers and running heads", () => {
    expect(bodyOf(draft, "2")).toContain(
      "od gracza z inicjatywą. Oddział piechoty przechodzi w jednej turze nie więcej niż 6 cali.",
    );
    expect(bodyOf(draft, "3.1")).toContain("znacznik biało-czerwony, ten");
    expect(new Set(draft.summary.leftOut)).toEqual(new Set(["1", "2", "3", "Brody i mosty – zasady gry"]));
  });

  test("in copied text, references become links and other numbers do not", () => {
    expect(bodyOf(draft, "2")).toMatch(/niż 2\.5 cala\..*w punkcie :section\[2\.1\]\./);
    expect(bodyOf(draft, "1")).toContain("wersja 1.2 Zasad");
  });

  test("copied text keeps its tables, lists and subheadings", () => {
    expect(bodyOf(draft, "2.1")).toContain("| Rodzaj terenu | Piechota | Jazda |\n| - | - | - |\n| Las | -2 | -4 |");
    expect(bodyOf(draft, "2.2")).toContain(
      "- most nie jest uszkodzony, a na jego drugim końcu nie stoi żaden wrogi oddział,\n- woźnica",
    );
    expect(bodyOf(draft, "3.1")).toMatch(
      /2\. Dodaj premie:\s+a\) za dowódcę,\s+b\) za sztandar\.\s+3\. Porównaj.*## Remis/s,
    );
    expect(draft.summary).toMatchObject({ chunks: 7, tables: 1, links: 7, doubts: 0 });
  });

  const text = new TextDecoder().decode(fixture("rulebook.txt"));
  const upper = new TextDecoder("windows-1250").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const windows1250 = Uint8Array.from(text, (letter) => upper.indexOf(letter));

  test.each([
    ["UTF-8 with a byte order mark and CRLF", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`), undefined],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le"), undefined],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le").swap16(), undefined],
    ["decomposed accents", Buffer.from(text.normalize("NFD")), undefined],
    ["Windows-1250", windows1250, "windows-1250"],
  ])("a text file reads the same when it is saved as %s", async (_, bytes, encoding) => {
    expect(await importBytes("RULEBOOK.TXT", bytes, { encoding })).toEqual(draft);
  });

  test("a text file in an encoding that was not named is refused, and not garbled", async () => {
    expect(await failureOf(importBytes("a.txt", windows1250))).toEqual({ code: "wrong-encoding", encoding: "utf-8" });
  });
});

test("each question of an imported text becomes a chunk, labelled or not", async () => {
  const draft = await importFixture("faq.txt", { language: "en" });
  expect(draft.chunks.map(({ chapter, title }) => `${chapter}: ${title}`)).toEqual([
    "movement: Can a wagon cross a ford?",
    "movement: My cavalry starts its move in a wood and ends it on a road. Does it get the road bonus?",
    "movement: May I measure first?",
    "combat: Does a general fight on his own?",
    "combat: What happens on a tie?",
  ]);
});

test("an imported scenario book keeps its namesakes apart and its table of figures whole", async () => {
  const draft = await importFixture("scenarios.txt");
  expect(draft.chunks.at(-1).title).toBe("Cele (Scenariusz 2: Most o świcie)");
  expect(written(draft).at(-1).body).toContain(
    "| Zdobycz | Świt | Dzień |\n| - | - | - |\n| Most | 3 | 2 |\n| Stary młyn | 2 | 1 |",
  );
});

test("bracketed and Roman numbers are read as sections", async () => {
  const draft = await importFixture("cases.txt", { language: "en" });
  expect(draft.chunks.flatMap(({ sections }) => sections)).toEqual(["1.0", "2.1", "2.2", "3.1", "IV.1", "IV.2"]);
  expect(bodyOf(draft, "IV.2")).toContain(":section[IV.1]");
});

test("imported Markdown keeps its headings, emphasis and nesting", async () => {
  const draft = await importFixture("manual.md", { language: "en" });
  expect(outline(draft)).toEqual([
    "Fords and Bridges",
    "2.1 Terrain",
    "2.2 Wagons",
    "Ties",
    "3.2 Generals never fight alone",
    "3.3 A routed unit loses its standard",
  ]);
  expect(bodyOf(draft, "2.1")).toContain(":::now\nA wood costs **2 inches**, and a *ford* costs 1.\n:::");
  expect(bodyOf(draft, "2.2")).toContain("   - It must be free (see :section[2.1]).\n");
});

test("a word processor's long lines are taken for paragraphs", async () => {
  const long = "Każdy gracz przygotowuje jedną armię i przekazuje jej rozpiskę sędziemu. ".repeat(3);
  const draft = await importText(
    `Rozdział 1. Armie\n${long}\n•\tpiechota\n•\tjazda na dużych podstawkach\nRozdział 2. Bitwy\n§ 5\nBitwa trwa dwie godziny.`,
  );
  expect(draft.chapters.map(({ title }) => title)).toEqual(["Rozdział 1. Armie", "Rozdział 2. Bitwy"]);
  expect(bodyOf(draft, "1")).toMatch(/\n- piechota\n- jazda na dużych podstawkach$/);
  expect(bodyOf(draft, "5")).toBe("Bitwa trwa dwie godziny.");
});

test("pages that each came on one line are broken up", async () => {
  const filler = "Oddział porusza się o sześć cali, a w lesie wolniej. ".repeat(8);
  const draft = await importText(
    `Brody i mosty 1 2.1 TEREN I DROGI ${filler}Zob. 3.1 Test odwagi. 2.2 Wozy stoją, chyba że scenariusz\n` +
      `Brody i mosty 2 stanowi inaczej. 3.1 Test odwagi Rzuć kośćmi. ${filler}3.2 Remis Obie strony się cofają.`,
  );
  expect(outline(draft)).toEqual([
    "2.1 Teren i drogi",
    "2.2 Wozy stoją, chyba że scenariusz stanowi inaczej",
    "3.1 Test odwagi",
    "3.2 Remis",
  ]);
});

const FORD = ["Bród kosztuje teraz dwa cale ruchu, niezależnie od", "rodzaju oddziału."];
const WAGON = ["Wozy nie mogą wjeżdżać do lasu ani na bagna, chyba", "że prowadzi tam droga."];

test.each([
  ["before it", `4.2\n\n${FORD.join("\n")}\n\n4.5\noraz\n9.2\n\n${WAGON.join("\n")}`],
  ["on its first line", `4.2 ${FORD.join("\n")}\n4.5, 9.2 ${WAGON.join("\n")}`],
  ["in the middle of it", `${FORD.join("\n4.2\n")}\n\n${WAGON.join("\n4.5\noraz\n9.2\n")}`],
  ["in the margin", `          ${FORD.join("\n4.2       ")}\n\n          ${WAGON.join("\n4.5/9.2   ")}`],
  ["below it", `${FORD.join("\n")}\n4.2\n\n${WAGON.join("\n")}\n4.5 oraz 9.2`],
  ["at its end", `${FORD.join("\n")} (4.2)\n\n${WAGON.join("\n")} (4.5 i 9.2)`],
  ["in the last column", `Treść\tPunkt\n${FORD.join(" ")}\t4.2\n${WAGON.join(" ")}\t4.5 oraz 9.2`],
])("an erratum gets the number that stands %s", async (_, text) => {
  expect(written(await importText(text))).toMatchObject([
    { sections: ["4.2"], body: FORD.join(" ") },
    { sections: ["4.5", "9.2"], body: WAGON.join(" ") },
  ]);
});

test("columns for the old and the new wording become a diff", async () => {
  const draft = await importText("Punkt\tJest\tPowinno być\n4.2\tBród kosztuje 4 cale.\tBród kosztuje 2 cale.");
  expect(bodyOf(draft, "4.2")).toBe(":::now\nBród kosztuje 2 cale.\n:::\n\n:::before\nBród kosztuje 4 cale.\n:::");
});

test("a garbled or stray section number is flagged, and none is ever made up", async () => {
  const titles = ["1. Armie", "2. Stół", "9.1 Teren", "3.2 Drogi", "¢. Bitwa", "5. Koniec"];
  const draft = await importText(
    titles.map((title) => `${title}\n\nGracze ustalają to wspólnie przed bitwą.`).join("\n\n"),
  );
  expect(draft.chunks.filter(({ doubts }) => doubts.length > 0)).toMatchObject([
    { sections: ["9.1"], doubts: [{ kind: "section", text: "9.1" }] },
    { sections: [], doubts: [{ kind: "section", text: "¢." }] },
  ]);
  expect(compiled(draft).rules[2].body.at(-1)).toMatchObject({ type: "notice", kind: "note" });
});

test("the scraps of a table are kept and flagged", async () => {
  const chunks = written(await importText("2.1 RUCH\n\nPiechota\n\n3\n\nJazda\n\n5 4\n\nWozy\n\n2"));
  expect(chunks).toMatchObject([{ body: "Piechota\n\n3\n\nJazda\n\n5 4\n\nWozy\n\n2", doubts: [{ kind: "layout" }] }]);
});

test("a long section is cut into readable parts", async () => {
  const chunks = written(await importText(`2.1 RUCH\n${"Oddział porusza się o sześć cali. ".repeat(300)}`));
  expect(chunks.map(({ id }) => id)).toEqual(["ruch", "ruch-2", "ruch-3", "ruch-4"]);
  expect(
    chunks.every(
      ({ body, sections }) => sections[0] === "2.1" && body.endsWith("cali.") && body.split(" ").length < 700,
    ),
  ).toBe(true);
});

test("OCR is repaired before the structure is sought, and a doubtful figure is shown in its own rule", async () => {
  const repairs = [{ line: 3, from: "oddziat", to: "oddział" }];
  const repair = (text) => ({
    text: text.replace("oddziat", "oddział"),
    repairs,
    doubtfulFigures: [{ line: 3, text: "25P" }],
  });
  const draft = await importText("1.1 Wozy stoją.\n\n1.2 Ten oddziat ma 25P.\n\n1.3 Mosty płoną.", { repair });
  expect(written(draft)[1]).toMatchObject({ body: "Ten oddział ma 25P.", doubts: [{ kind: "figure", text: "25P" }] });
  expect(draft.summary).toMatchObject({ repairs, doubts: 1 });
});

test.each(
  [
    ["a.txt", "", { code: "empty" }],
    ["a.txt", " \n\n", { code: "empty" }],
    ["a.odt", "PK", { code: "unsupported-type", extension: "odt" }],
    ["a.txt", "a\0b\0", { code: "wrong-encoding" }],
    ["a.txt", "a".repeat(10_000_001), { code: "too-much-text" }],
  ].map(([name, text, failure]) => ({ name, text, failure })),
)("the unusable file $name is refused as $failure.code", async ({ name, text, failure }) => {
  expect(await failureOf(importBytes(name, Buffer.from(text)))).toMatchObject(failure);
});

test("columns that were laid out with spaces are read one after the other", async () => {
  const left = [
    "1.1 BRODY",
    "Bród kosztuje dwa cale ruchu, o ile",
    "rzeka nie wezbrała po deszczu, bo",
    "wtedy nie można go przejść wcale,",
    "chyba że oddział prowadzi zwiadowca,",
  ];
  const right = [
    "który zna okolicę i zda test wiedzy",
    "na dwóch kościach.",
    "1.2 MOSTY",
    "Most nie spowalnia ruchu, ale mieści",
    "tylko jeden oddział naraz.",
  ];
  const draft = await importText(left.map((line, index) => line.padEnd(42) + right[index]).join("\n"));
  expect(written(draft).map(({ body }) => body)).toEqual([
    [...left.slice(1), ...right.slice(0, 2)].join(" "),
    right.slice(3).join(" "),
  ]);
});
