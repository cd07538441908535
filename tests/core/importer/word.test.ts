import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { nodeCanvas } from "#cli/import/node-canvas.ts";
import { pictureMark } from "#core/importer/picture-marks.ts";
import { readWord } from "#core/importer/read/word/read-word.ts";
import { ADDED, BOLD, GREEN, ITALIC, RED, REMOVED, runs } from "#core/importer/styled.ts";
import { IMPORT_LIMITS } from "#core/model/draft.ts";
import { bodyOf, compiled, failureOf, importBytes, outline } from "./importing.ts";

const set = (name, value) => (value === undefined ? `<w:${name}/>` : `<w:${name} w:val="${value}"/>`);
const run = (text, letters = "") => `<w:r><w:rPr>${letters}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (content, settings = "") =>
  `<w:p><w:pPr>${settings}</w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;
const inserted = (text, kind = "ins") => `<w:${kind}>${run(text)}</w:${kind}>`;
const deleted = (text) => `<w:del><w:r><w:delText>${text}</w:delText></w:r></w:del>`;
const DELETED_END = "<w:rPr><w:del/></w:rPr>";
const listed = (id, level = 0) => `<w:numPr>${set("ilvl", level)}${set("numId", id)}</w:numPr>`;
const style = (id, name, more = "") => `<w:style w:styleId="${id}">${set("name", name)}${more}</w:style>`;
const level = (depth, format, text, more = "") =>
  `<w:lvl w:ilvl="${depth}">${set("start", 1)}${set("numFmt", format)}${set("lvlText", text)}${more}</w:lvl>`;
const definition = (id, ...levels) => `<w:abstractNum w:abstractNumId="${id}">${levels.join("")}</w:abstractNum>`;
const list = (id, of, more = "") => `<w:num w:numId="${id}">${set("abstractNumId", of)}${more}</w:num>`;
const cell = (text, settings = "") => `<w:tc><w:tcPr>${settings}</w:tcPr>${paragraph(text)}</w:tc>`;
const table = (...rows) => `<w:tbl>${rows.map((row) => `<w:tr>${row.join("")}</w:tr>`).join("")}</w:tbl>`;
const drawing = (inside, points = 200) =>
  `<w:r><w:drawing><wp:inline><wp:extent cy="${points * 12700}"/><wp:docPr descr="Strefa"/>${inside}</wp:inline></w:drawing></w:r>`;

const NUMBERING = [
  definition(
    1,
    level(0, "decimal", "%1."),
    level(1, "decimal", "%1.%2", set("pStyle", "Zasada")),
    level(2, "lowerLetter", "%3)"),
  ),
  definition(2, level(0, "bullet", "\uF0B7")),
  definition(3, level(0, "upperRoman", "Część %1")),
  list(1, 1),
  list(2, 2),
  list(3, 3),
  list(4, 1, `<w:lvlOverride w:ilvl="0">${set("startOverride", 7)}</w:lvlOverride>`),
].join("");
const STYLES = [
  style("Nagwek1", "heading 1"),
  style("N2", "Nagłówek 2"),
  style("Dzial", "Dział", `<w:pPr>${set("outlineLvl", 2)}</w:pPr>`),
  style("Pochodny", "Pochodny", set("basedOn", "Dzial")),
  style("Zwykly", "Zwykły", `${set("basedOn", "Nagwek1")}<w:pPr>${set("outlineLvl", 9)}</w:pPr>`),
  style("Zasada", "Zasada", `<w:pPr><w:numPr>${set("numId", 1)}</w:numPr></w:pPr>`),
  style("Mocny", "Strong", `<w:rPr>${set("b")}</w:rPr>`),
  style("Spis1", "toc 1"),
].join("");

function docx(body, { footnotes = "", media = {}, compression = 6 } = {}) {
  const relations = (pairs) =>
    `<Relationships>${pairs.map(([kind, target]) => `<Relationship Id="${target}" Type="types/${kind}" Target="${target}"/>`).join("")}</Relationships>`;
  const parts = {
    "_rels/.rels": relations([["officeDocument", "/word/document.xml"]]),
    "word/_rels/document.xml.rels": relations([
      ...["styles", "numbering", "footnotes"].map((kind) => [kind, `${kind}.xml`]),
      ...Object.keys(media).map((name) => ["image", name]),
    ]),
    "word/document.xml": `<w:document><w:body>${body.join("")}</w:body></w:document>`,
    "word/styles.xml": `<w:styles>${STYLES}</w:styles>`,
    "word/numbering.xml": `<w:numbering>${NUMBERING}</w:numbering>`,
    "word/footnotes.xml": `<w:footnotes>${footnotes}</w:footnotes>`,
  };
  const files = [
    ...Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]),
    ...Object.entries(media).map(([name, bytes]) => [`word/${name}`, bytes]),
  ];
  return zipSync(Object.fromEntries(files), { level: compression });
}

const linesOf = async (body, more = {}) => (await readWord(docx(body, more), nodeCanvas)).lines;
const textsOf = async (body, more = {}) => (await linesOf(body, more)).map(({ text }) => text);
const stylesOf = (line) => runs(line, 0xff).map(({ style, value }) => [value.text.trim(), style]);

describe("a Word file", () => {
  test("Word's headings are known by built-in, localised, custom and inherited styles", async () => {
    const ids = ["Nagwek1", "N2", "Dzial", "Pochodny", "Zwykly"];
    const lines = await linesOf(ids.map((id) => paragraph("Ruch", set("pStyle", id))));
    expect(lines.map(({ role, depth }) => role === "heading" && depth)).toEqual([1, 2, 3, 3, false]);
  });

  test("automatic numbers are shown as Word shows them", async () => {
    const settings = [
      listed(1),
      listed(1, 1),
      listed(1, 2),
      listed(1, 2),
      set("pStyle", "Zasada"),
      listed(2),
      listed(1, 2),
      listed(1),
      listed(1, 1),
      listed(4),
      listed(4),
      listed(3),
      listed(3),
      listed(0),
    ];
    expect(await textsOf(settings.map((each) => paragraph("x", each)))).toEqual(
      ["1.", "1.1", "a)", "b)", "1.2", "•", "a)", "2.", "2.1", "7.", "8.", "Część I", "Część II", ""].map((label) =>
        `${label} x`.trim(),
      ),
    );
  });

  test("a deleted paragraph does not count in Word's numbering", async () => {
    const lines = await linesOf([
      paragraph(deleted("Stara"), listed(1, 1) + DELETED_END),
      paragraph("Nowa", listed(1, 1)),
    ]);
    expect(lines.map(stylesOf)).toEqual([[["1.1 Stara", REMOVED]], [["1.1 Nowa", 0]]]);
  });

  test("Word's paragraphs are joined where the break between them was deleted", async () => {
    expect(await textsOf([paragraph("Oddział idzie ", DELETED_END), paragraph("o 6 cali.")])).toEqual([
      "Oddział idzie o 6 cali.",
    ]);
  });

  test("the text of a Word file has the styles that Word shows with its changes marked", async () => {
    const content = [
      run("a ", set("rStyle", "Mocny")),
      run("b ", set("rStyle", "Mocny") + set("b", 0) + set("i")),
      run("c ", set("color", "FF0000")),
      run("d ", set("color", "00B050")),
      run("e ", set("strike")),
      run("ukryte ", set("vanish")),
      inserted("f "),
      `<w:ins>${deleted("chwilowe ")}</w:ins>`,
      inserted("g ", "moveFrom"),
      inserted("h", "moveTo"),
    ];
    const [line] = await linesOf([paragraph(content.join(""))]);
    expect(stylesOf(line)).toEqual(
      Object.entries({ a: BOLD, b: ITALIC, c: RED, d: GREEN, e: REMOVED, f: ADDED, g: REMOVED, h: ADDED }),
    );
  });

  test("fields, symbols and raised figures read as Word shows them", async () => {
    const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
    const symbol = (font, code) => `<w:r><w:sym w:font="${font}" w:char="${code}"/></w:r>`;
    const content = [
      field("begin"),
      run("REF zasada"),
      field("separate"),
      run("4.2"),
      field("end"),
      symbol("Symbol", "F0B3"),
      run("10"),
      run("2", set("vertAlign", "superscript")),
      symbol("Wingdings 2", "F041"),
    ];
    expect(await textsOf([paragraph(content.join(""))])).toEqual(["4.2≥10²[?]"]);
  });

  test("a merged cell of a Word table is repeated in all that it covers", async () => {
    const rows = table(
      [cell("Broń", set("vMerge", "restart")), cell("Zasięg", set("gridSpan", 2))],
      [cell("", set("vMerge")), cell("bliski"), cell("daleki")],
      [cell("Łuk"), cell(""), cell("24")],
    );
    expect(await textsOf([rows])).toEqual(["Broń\tZasięg\tZasięg", "Broń\tbliski\tdaleki", "Łuk\t\t24"]);
  });

  test("Word's lines with tab stops are a table, unless they begin with typed rule numbers", async () => {
    const tabbed = (...cells) => paragraph(cells.map((text) => run(text)).join("<w:r><w:tab/><w:tab/></w:r>"));
    const texts = await textsOf([
      tabbed("Las", "-1"),
      tabbed("Mur", "-2"),
      tabbed("4.1", "Ruch"),
      tabbed("4.2", "Zwrot"),
    ]);
    expect(texts).toEqual(["Las\t-1", "Mur\t-2", "4.1 Ruch", "4.2 Zwrot"]);
  });

  test("Word's footnotes and text boxes stand once, after their paragraph", async () => {
    const box = drawing(`<w:txbxContent>${paragraph("Przykład")}</w:txbxContent>`);
    const twice = `<mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>`;
    const lines = await linesOf([paragraph(`${run("Ruch 6")}<w:r><w:footnoteReference w:id="5"/></w:r>${twice}`)], {
      footnotes: `<w:footnote w:id="5">${paragraph("W lesie 3.")}</w:footnote>`,
    });
    expect(lines).toMatchObject([
      { text: "Ruch 6¹" },
      { text: "¹ W lesie 3.", isFootnote: true },
      { text: "Przykład", aside: 1 },
    ]);
  });

  test("a Word file keeps its pictures and icons, with a gap for one that cannot be drawn", async () => {
    const media = { "a.png": nodeCanvas.create(40, 20).toBuffer("image/png"), "b.emf": new Uint8Array(9) };
    const picture = (name, points = 200) => drawing(`<a:blip r:embed="${name}"/>`, points);
    const body = [run("Rzuć ") + picture("a.png", 12), picture("a.png"), picture("b.emf"), drawing("<c:chart/>")];
    const { lines, pictures } = await readWord(
      docx(
        body.map((each) => paragraph(each)),
        { media },
      ),
      nodeCanvas,
    );
    expect(lines.map(({ text }) => text)).toEqual([
      `Rzuć ${pictureMark(0)}`,
      pictureMark(1),
      "[?] Strefa",
      "[?] Strefa",
    ]);
    expect(pictures).toMatchObject(
      ["icon", "diagram"].map((kind) => ({ kind, labels: "Strefa", file: { extension: "webp" } })),
    );
  });

  test("a Word file becomes numbered rules, with a tracked change as a diff", async () => {
    const draft = await importBytes(
      "zasady.docx",
      docx([
        paragraph("1.1 Marsz 3", set("pStyle", "Spis1")),
        paragraph("Ruch", set("pStyle", "Nagwek1") + listed(1)),
        paragraph("Marsz", set("pStyle", "N2") + listed(1, 1)),
        paragraph(`${run("Piechota idzie o ")}${deleted("4")}${inserted("6")}${run(" cali.")}`),
        paragraph("Zwrot", set("pStyle", "N2") + listed(1, 1)),
        paragraph("Zwrot kosztuje 2 cale."),
      ]),
    );
    expect(outline(draft)).toEqual(["1.1 Marsz", "1.2 Zwrot"]);
    expect(bodyOf(draft, "1.1")).toContain("Piechota idzie o 6 cali.");
    expect(JSON.stringify(compiled(draft).rules[0].changes)).toContain("Piechota idzie o 4 cali.");
  });
});

describe("unusable Word files", () => {
  const whole = docx([paragraph("Ruch o 6 cali.")], { compression: 0 });
  const container = (name) => new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, ...Buffer.from(name, "utf16le")]);
  const swollen = Buffer.from(whole);
  swollen.writeUInt32LE(IMPORT_LIMITS.wordText + 1, swollen.indexOf("PK\x01\x02") + 24);

  test.each([
    ["in the old format", "a.doc", container("WordDocument"), "old-word"],
    ["with a password", "a.docx", container("EncryptedPackage"), "protected-word"],
    ["cut short", "a.docx", whole.subarray(0, 900), "damaged-word"],
    ["with a changed figure", "a.docx", whole.with(Buffer.from(whole).indexOf("6 cali"), 0x38), "damaged-word"],
    ["that is another zip", "a.docx", zipSync({ "a.xml": strToU8("<a/>") }), "damaged-word"],
    ["that unpacks past the limit", "a.docx", swollen, "word-too-large"],
  ])("a Word file %s is refused with its cause", async (_, name, bytes, code) => {
    expect(await failureOf(importBytes(name, bytes))).toMatchObject({ code });
  });
});
