import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";
import { plainText } from "#core/model/passages.ts";
import { MAX_PICTURE_BYTES, MAX_PICTURES } from "#core/model/picture.ts";
import { bitmap, svg, ZONE } from "#tests/fixtures/pictures.ts";
import { codesOf, compile, compileClean, GAME_YAML, paragraph, problemsOf, rule, sourceOf } from "./sample-game.ts";

const PNG = bitmap();
const showing = (name, bytes) => ({
  "pl/a.md": rule(`Wstęp.\n\n![Mapa](../pictures/${name})`),
  [`pictures/${name}`]: bytes,
});
const pictureOf = (name, bytes) => compileClean(showing(name, bytes)).pl.rule("a").body[1].picture;
const bodyOf = (text) => compileClean({ "pl/a.md": rule(text), "pictures/x.png": PNG }).pl.rule("a").body;
const picture = { file: expect.stringMatching(/^[\da-f]{12}\.png$/), width: 60, height: 40 };

test("a picture alone in its paragraph is a block, and its title is its caption", () => {
  expect(bodyOf('![Oddział i\nstrzałka](../pictures/x.png "Szarża")')).toEqual([
    { type: "picture", picture, alt: "Oddział i strzałka", caption: "Szarża" },
  ]);
});

test("a picture among words or in a table's cell is an icon", () => {
  const icon = { type: "icon", picture, alt: "tarcza" };
  expect(
    bodyOf("Wynik ![tarcza](../pictures/x.png) chroni.\n\n| A |\n|-|\n| ![tarcza][t] |\n\n[t]: ../pictures/x.png"),
  ).toEqual([paragraph("Wynik ", icon, " chroni."), { type: "table", head: [["A"]], rows: [[[icon]]] }]);
});

test("an unsure reading keeps its words, with or without the picture of them", () => {
  expect(bodyOf(":unsure[12]{picture=../pictures/x.png} lub :unsure[7]")).toEqual([
    paragraph({ type: "unsure", picture, children: ["12"] }, " lub ", { type: "unsure", children: ["7"] }),
  ]);
});

test.each([
  ["x.png", bitmap("png"), "png"],
  ["x.jpeg", bitmap("jpeg"), "jpg"],
  ["x.webp", bitmap("webp"), "webp"],
  ["misnamed.png", bitmap("jpeg"), "jpg"],
  ["x.svg", svg("", 'viewBox="0 0 60 40"'), "svg"],
  ["sized.svg", svg("", 'width="45pt" viewBox="0,0,6,4"'), "svg"],
  ["bom.svg", Buffer.from('\uFEFF\r\n<?xml version="1.0"?>\r\n<svg width="60" height="40"/>'), "svg"],
  ["utf16.svg", Buffer.from('\uFEFF<svg width="60" height="40"/>', "utf16le"), "svg"],
])("the kind and size of %s come from its bytes", (name, bytes, kind) => {
  expect(pictureOf(name, bytes)).toEqual({ file: expect.stringMatching(`\\.${kind}$`), width: 60, height: 40 });
});

test("a photo that the camera marked as turned is as wide as it is shown", () => {
  const exif = Buffer.from(
    "ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000",
    "hex",
  );
  const jpeg = bitmap("jpeg");
  expect(pictureOf("x.jpg", Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]))).toMatchObject({
    width: 40,
    height: 60,
  });
});

test.each([
  ["pl/a.md", "../Pictures/MAPA%20%C5%81%C3%B3d%C5%BA.png"],
  ["pl/a.md", "<..\\pictures\\Mapa Łódź.PNG>"],
  ["pl/ruch/a.md", "<../../pictures/mapa łódź.png>"],
  ["pl/ruch/a.md", "<../pictures/mapa łódź.png>"],
])("%s finds a picture at %s", (path, address) => {
  const files = { [path]: rule(`![Mapa](${address})`), ["pictures/Mapa Łódź.PNG".normalize("NFD")]: PNG };
  expect(compileClean(files).pl.rule("a").body[0].picture).toEqual(picture);
});

test("only the pictures that a text shows are compiled, each once", () => {
  const text = rule("![a](../pictures/a.png) ![b](../pictures/b.png)");
  const files = { "pl/a.md": text, "pictures/a.png": PNG, "pictures/b.png": PNG, "pictures/c.png": PNG.subarray(0, 9) };
  expect(compileClean(files).pictures).toEqual([{ file: picture.file, bytes: PNG }]);
});

test.each([
  ["../pictures/mapy.png", 'missing-picture: There is no picture "pictures/mapy.png". Did you mean pictures/mapa.png?'],
  [
    "../pictures/mapa.gif",
    'missing-picture: There is no picture "pictures/mapa.gif". Save it as SVG, PNG, JPEG or WebP.',
  ],
  [
    "https://example.org/mapa.png",
    'outside-picture: The picture "https://example.org/mapa.png" is at an outside address.',
  ],
  ["data:image/png;base64,AAAA", "outside-picture"],
  ["mapa.png", 'outside-picture: The picture "mapa.png" is not in the pictures folder.'],
  ["/pictures/mapa.png", "outside-picture"],
  ["../../pictures/mapa.png", "outside-picture"],
  ["../pictures/../../inna/pictures/mapa.png", "outside-picture"],
  ["../pictures/moja mapa.png", "malformed-picture"],
])("the picture address %s is an error at its line", (address, problem) => {
  const problems = problemsOf({ "pl/a.md": rule(`Wstęp.\n\n![Mapa](${address})`), "pictures/mapa.png": PNG });
  expect(problems).toEqual([expect.stringContaining(`pl/a.md:6 ${problem}`)]);
});

test.each(["png", "jpeg", "webp"])("a %s that is cut short anywhere is damaged, and leaves its description", (kind) => {
  const bytes = bitmap(kind);
  for (const length of [0, 3, 30, bytes.length >> 1, bytes.length - 1]) {
    const { problems, pl } = compile(showing(`x.${kind}`, bytes.subarray(0, length)));
    expect(problems).toMatchObject([{ file: "brody/pl/a.md", line: 6, code: "damaged-picture" }]);
    expect(plainText(pl.rule("a").body)).toBe("Wstęp.\nMapa");
  }
});

test.each([
  ["a PNG with a changed byte", "x.png", PNG.with(PNG.length - 20, ~PNG.at(-20)), "damaged-picture"],
  ["a page saved as a PNG", "x.png", Buffer.from("<html><script>alert(1)</script>"), "damaged-picture"],
  ["an SVG saved as a PNG", "x.png", svg("<script>alert(1)</script>"), "damaged-picture"],
  ["an SVG that is cut short", "x.svg", ZONE.subarray(0, 200), "damaged-picture"],
  ["an SVG without a size", "x.svg", svg("", ""), "damaged-picture"],
  ["a file past the limit", "x.png", new Uint8Array(MAX_PICTURE_BYTES + 1), "too-large"],
  ["an SVG that is nested too deeply", "x.svg", svg("<g>".repeat(99) + "</g>".repeat(99)), "too-large"],
  ["an SVG that copies itself", "x.svg", svg('<g id="a"><use href="#a"/><use href="#a"/></g>'), "too-large"],
])("%s is refused as a picture", (_, name, bytes, code) => {
  expect(codesOf(showing(name, bytes))).toEqual([`pl/a.md:6 ${code}`]);
});

test("a game with too many pictures is refused once", () => {
  const many = Array.from({ length: MAX_PICTURES }, (_, number) => [`pictures/${number}.png`, PNG]);
  expect(codesOf({ ...showing("x.png", PNG), ...Object.fromEntries(many) })).toEqual(["game.yaml:1 too-large"]);
});

describe("an SVG carries no script and loads nothing", () => {
  const written = (bytes) => new TextDecoder().decode(compileClean(showing("x.svg", bytes)).pictures[0].bytes);
  const HOSTILE = [
    "<script>alert(1)</script>",
    '<s:script xmlns:s="http://www.w3.org/2000/svg">alert(1)</s:script>',
    '<h:iframe xmlns:h="http://www.w3.org/1999/xhtml" src="javascript:alert(1)"/>',
    '<rect onclick="alert(1)"/>',
    '<image ONERROR="alert(1)"/>',
    "<foreignObject><p>alert</p></foreignObject>",
    '<a href="javascript:alert(1)"><rect/></a>',
    '<set attributeName="onmouseover" to="alert(1)"/>',
    '<use href="https://example.org/a.svg#b"/>',
    '<use xmlns:x="http://www.w3.org/1999/xlink" x:href="data:image/svg+xml,alert"/>',
    '<image href="//example.org/a.png"/>',
    '<image href="data:image/svg+xml;base64,alert"/>',
    '<rect fill="URL( https://example.org/a.svg#b)"/>',
    '<rect style="fill:u\\72l(//example.org)"/>',
    '<rect style="mask:image-set(&quot;//example.org&quot; 1x)"/>',
    '<style>@import "//example.org";</style>',
    "<style>*{fill:ur<!-- -->l(//example.org)}</style>",
    "<style><![CDATA[*{cursor:url(//example.org)}]]></style>",
  ];

  test.each(HOSTILE)("an SVG that holds %s is refused", (content) => {
    const { problems, pictures } = compile(showing("x.svg", svg(content)));
    expect(problems).toMatchObject([{ line: 6, code: "unsafe-picture" }]);
    expect(pictures).toEqual([]);
  });

  test("an entity in an SVG is never expanded", () => {
    const file = '<!DOCTYPE svg [<!ENTITY a "<script>alert(1)</script>">]><svg viewBox="0 0 1 1">&a;</svg>';
    expect(codesOf(showing("x.svg", Buffer.from(file)))).toEqual(["pl/a.md:6 damaged-picture"]);
  });

  test("the SVG that is served holds only the drawing, and its text stays text", () => {
    const saved = `<?xml-stylesheet href="//example.org/a.xsl"?><!-- Edytor -->
      <svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:edytor" xml:base="//example.org" e:wersja="1" viewBox="0 0 6 4">
      <e:widok/><metadata><e:autor/></metadata><text><![CDATA[<script>]]></text></svg>`;
    expect(written(Buffer.from(saved))).toBe(
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 4" width="6" height="4"><text>&#60;script&#62;</text></svg>',
    );
  });

  test("hostile markup in an SVG is refused, left out or made text, however it is wrapped", () => {
    const wrappers = [
      "<g>@</g>",
      "<title>@</title>",
      "<!--@-->",
      "<text><![CDATA[@]]></text>",
      '<g xmlns="urn:a">@</g>',
      "<style>@</style>",
      "<?a @?>",
      "@",
    ];
    const piece = fc.tuple(fc.constantFrom(...wrappers), fc.constantFrom(...wrappers), fc.constantFrom(...HOSTILE));
    fc.assert(
      fc.property(piece, ([outer, inner, hostile]) => {
        const content = outer.replace("@", () => inner.replace("@", () => hostile));
        const [served] = compile(showing("x.svg", svg(content))).pictures;
        const markup = new TextDecoder().decode(served?.bytes);
        expect(markup.match(/<[^>]*>/g)?.join("") ?? "").not.toMatch(/script|frame|foreign|alert|example/i);
        expect(markup.match(/<style>[^<]*/g)?.join("") ?? "").not.toMatch(/@|\\|(url|set)\(/i);
      }),
      { seed: 3, numRuns: 150 },
    );
  });
});

test("a drawing in the page's ink goes into the pack without its styles, and one in its own colours does not", () => {
  const drawingsOf = (bytes) => Object.values(compileClean(showing("x.svg", bytes)).pl.drawings);
  const inked = svg('<rect class="header" style="position:fixed; stroke: currentColor"/>');
  expect(drawingsOf(inked)[0].children[0].children).toEqual([
    { name: "rect", attributes: { stroke: "currentColor" }, children: [] },
  ]);
  expect(drawingsOf(svg('<rect fill="red"/>'))).toEqual([]);
  expect(drawingsOf(svg("<style>p { color: currentColor }</style><rect fill='currentColor'/>"))).toEqual([]);
});

test("a translation may show another file, but must show one", () => {
  const files = { ...showing("x.png", PNG), "pictures/x-en.svg": ZONE };
  expect(codesOf({ ...files, "en/a.md": rule("![Map](../pictures/x-en.svg)") })).toEqual([]);
  expect(codesOf({ ...files, "en/a.md": rule("Map") })).toEqual(["en/a.md:4 translation-pictures"]);
});

test("a rule gets a new revision when its picture changes", () => {
  const revisionOf = (bytes) => compileClean(showing("x.png", bytes)).pl.rule("a").revision;
  expect(revisionOf(bitmap("png", 60, 40, "red"))).not.toBe(revisionOf(PNG));
});

describe("a game of format 1, which knew no pictures", () => {
  const OLD = { "pl/a.md": rule("![Mapa](https://example.org/mapa.png) i ![plan](plan.png)") };

  test("a game of format 1 shows the description of a picture that lies outside its pictures folder", () => {
    expect(compileClean(OLD).pl.rule("a").body).toEqual([paragraph("Mapa i plan")]);
  });

  test("a game of format 2 is told of a picture that lies outside its pictures folder", () => {
    const problems = problemsOf({ ...OLD, "game.yaml": GAME_YAML.replace("1", "2") });
    expect(problems).toEqual([expect.stringContaining("outside address"), expect.stringContaining("pictures folder")]);
  });

  test("a game of format 1 opens on a device that never kept its pictures", () => {
    const { id, files } = sourceOf(showing("x.png", PNG));
    expect(compileGame({ id, files }).problems).toEqual([]);
  });

  test("a game of format 1 is told of a picture that its pictures folder lacks", () => {
    expect(codesOf({ "pl/a.md": rule("![Mapa](../pictures/x.png)") })).toEqual(["pl/a.md:4 missing-picture"]);
  });
});
