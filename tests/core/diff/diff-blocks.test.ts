import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diffBlocks } from "#core/diff/diff-blocks.ts";
import { diffWords } from "#core/diff/diff-words.ts";
import { linesOf, partsOn, SIDES } from "#core/diff/model.ts";
import { inlineText } from "#core/model/passages.ts";
import { bold, list, paragraph, table } from "./wordings.ts";

const hasChanges = (diff) => linesOf(diff).some((segments) => segments.some((segment) => segment.changed));

const wrap = (open, inlines, close) => (inlines.length > 0 ? open + inlineText(inlines) + close : "");
const show = (segments) =>
  segments
    .map(({ changed, before, after }) => (changed ? wrap("[", before, "]") + wrap("{", after, "}") : inlineText(after)))
    .join("");
const lines = (before, after) => linesOf(diffBlocks(before, after)).map(show);

describe("words", () => {
  test.each([
    ["Każdy żołnierz strzela", "Każdy żołnierze strzela", "Każdy [żołnierz]{żołnierze} strzela"],
    ["Premia +1 do rzutu", "Premia -1 do rzutu", "Premia [+1]{-1} do rzutu"],
    ["Rzuć k6+1.", "Rzuć k6−1.", "Rzuć k6[+1]{−1}."],
    ["Ruch 2,5 cala.", "Ruch 2,75 cala.", "Ruch [2,5]{2,75} cala."],
    ["Trafia na 4+, przy 2-3 chybia", "Trafia na 5+, przy 2-4 chybia", "Trafia na [4+]{5+}, przy [2-3]{2-4} chybia"],
    ["Od 9 do 12 cali", "Od 6 do 10 cali", "Od [9]{6} do [12]{10} cali"],
    ["Wozy jadą wolno.", "Wozy jadą.", "Wozy jadą[ wolno]."],
    ["Wozy jadą.", "Wozy zawsze jadą.", "Wozy {zawsze }jadą."],
    ["Wozy i działa", "Ciężkie wozy taborowe i lekkie działa", "[Wozy i]{Ciężkie wozy taborowe i lekkie} działa"],
  ])("the diff from %s to %s marks whole words and numbers", (before, after, expected) => {
    expect(show(diffWords([before], [after]))).toBe(expected);
  });

  test("rewrapping, bold and decomposed accents are no change", () => {
    const after = [paragraph("Żołnierz\nidzie\u00a0o  ".normalize("NFD"), bold("3 ca"), "le.")];
    expect(hasChanges(diffBlocks([paragraph("Żołnierz idzie o 3\r\ncale.")], after))).toBe(false);
  });

  test("bold words stay bold where a diff cuts through them", () => {
    expect(diffWords(["Ruch ", bold("9 cali")], ["Ruch ", bold("6 cali")]).slice(1)).toEqual([
      { changed: true, before: [bold("9")], after: [bold("6")] },
      { changed: false, before: [bold(" cali")], after: [bold(" cali")] },
    ]);
  });

  test("a rewritten sentence is one replacement, and its neighbour is untouched", () => {
    const before = "Rzuć kością. Oddział cofa się natychmiast i traci spójność w lesie.";
    const after = "Rzuć kością. Dowódca zatrzymuje się obok sztandaru i czeka spokojnie w miejscu.";
    expect(show(diffWords([before], [after]))).toBe(`Rzuć kością. [${before.slice(13, -1)}]{${after.slice(13, -1)}}.`);
  });

  test("a value that fills a gap is a change", () => {
    const [, filled] = diffWords(["Premia ", { type: "gap", children: [] }], ["Premia +2"]);
    expect(filled).toEqual({ changed: true, before: [{ type: "gap", children: [] }], after: ["+2"] });
  });

  test("huge shuffled texts are replaced between their common ends", () => {
    const text = (step) => Array.from({ length: 40_000 }, (_, index) => `w${(index * step) % 1009}`).join(" ");
    const segments = diffWords([`Start ${text(7)} koniec`], [`Start ${text(11)} koniec`]);
    expect(segments.map(({ changed }) => changed)).toEqual([false, true, false]);
  });
});

describe("structure", () => {
  test("an inserted paragraph does not shift the others", () => {
    const after = [paragraph("Nowy wstęp."), paragraph("Bród kosztuje 2 cale ruchu.")];
    expect(lines([paragraph("Bród kosztuje 4 cale ruchu.")], after)).toEqual([
      "{Nowy wstęp.}",
      "Bród kosztuje [4]{2} cale ruchu.",
    ]);
  });

  test("list items keep each side's numbers", () => {
    const [{ items }] = diffBlocks([list(["Rozkazy", "Ruch", "Walka"], 1)], [list(["Rozkazy", "Walka"], 1)]);
    expect(items.map(({ only, numbers }) => [only, numbers.before, numbers.after])).toEqual([
      [undefined, 1, 1],
      ["before", 2, undefined],
      [undefined, 3, 2],
    ]);
  });

  test("table cells line up past a new row and a new column", () => {
    const before = table("Broń|Ruch", "Jazda|12", "Działa|9");
    const after = table("Broń|Koszt|Ruch", "Piechota|1|9", "Jazda|2|12", "Działa|3|6");
    expect(lines([before], [after]).join("|")).toBe(
      "Broń|{Koszt}|Ruch|{Piechota}|{1}|{9}|Jazda|{2}|12|Działa|{3}|[9]{6}",
    );
  });
});

describe("any two wordings", () => {
  const word = fc.constantFrom("żołnierz", "żołnierze", "i", "się", "+1", "-1", "2,5", ".", ",", " ", " ", " ", "\n");
  const text = fc.array(fc.oneof({ arbitrary: word, weight: 9 }, fc.string({ unit: "grapheme", maxLength: 3 })));
  const plain = text.map((words) => words.join(""));
  const inlines = fc.array(
    fc.oneof(plain, plain, plain.map(bold), fc.constant({ type: "section", section: "4.3", rules: [] })),
    { maxLength: 3 },
  );
  const few = (arbitrary) => fc.array(arbitrary, { maxLength: 4 });
  const paragraphs = inlines.map((children) => paragraph(...children));
  const tables = fc.integer({ min: 1, max: 3 }).chain((width) => {
    const row = fc.array(inlines, { minLength: width, maxLength: width });
    return fc.record({ type: fc.constant("table"), head: row, rows: few(row) });
  });
  const blocks = few(
    fc.oneof(
      paragraphs,
      tables,
      few(few(paragraphs)).map((items) => ({ type: "list", items })),
      few(paragraphs).map((children) => ({ type: "notice", kind: "note", children })),
    ),
  );

  const outline = (wording) =>
    wording.map((block) => {
      if (block.type === "list") return { items: block.items.map(outline) };
      if (block.type === "table") return [block.head, ...block.rows].map((row) => row.map(inlineText));
      return block.type === "notice" ? { notice: outline(block.children) } : inlineText(block.children);
    });
  const sideOf = (diff, side) => {
    const read = ({ segments }) => segments.flatMap((segment) => segment[side]);
    const row = ({ cells }) => partsOn(cells, side).map(read);
    return partsOn(diff, side).map((block) => {
      if (block.items)
        return { ...block, items: partsOn(block.items, side).map((item) => sideOf(item.children, side)) };
      if (block.rows) return { ...block, head: row(block.head), rows: partsOn(block.rows, side).map(row) };
      return { ...block, children: block.children ? sideOf(block.children, side) : read(block) };
    });
  };
  const letters = (inlines) => inlineText(inlines).normalize().replace(/\s/g, "");

  test("the diff of any two wordings gives back both, and marks all that differs", () => {
    fc.assert(
      fc.property(fc.record({ before: blocks, after: blocks }), (wordings) => {
        const diff = diffBlocks(wordings.before, wordings.after);
        for (const side of SIDES) expect(outline(sideOf(diff, side))).toEqual(outline(wordings[side]));
        for (const { changed, before, after } of linesOf(diff).flat()) {
          if (!changed) expect(letters(before)).toBe(letters(after));
        }
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  test("a wording never differs from itself", () => {
    fc.assert(
      fc.property(blocks, (wording) => !hasChanges(diffBlocks(wording, wording))),
      { seed: 5 },
    );
  });
});
