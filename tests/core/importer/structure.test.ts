import { describe, expect, test } from "vitest";
import { plainText } from "#core/model/passages.ts";
import { bodyOf, compiled, failureOf, importBytes, importText, outline, written } from "./importing.ts";

const chaptersOf = (draft) => draft.chapters.map(({ title }) => title);
const importMarkdown = (text, language = "en") => importBytes("a.md", Buffer.from(text), { language });

describe("the start of a rule", () => {
  test("a rule starts in mid-paragraph where the next section number follows a sentence", async () => {
    const draft = await importText("[2.1] Prom czeka. [2.2] Prom płynie turę.\n\n[2.3] Prom tonie. [2.1] Mówi o tym.");
    expect(written(draft).map(({ sections, body }) => `${sections} ${body}`)).toEqual([
      "2.1 Prom czeka.",
      "2.2 Prom płynie turę.",
      expect.stringMatching(/^2.3 Prom tonie.*Mówi o tym.$/),
    ]);
  });

  test("a rule may start with a quotation mark", async () => {
    const draft = await importText('4.1 Ferries wait.\n\n4.2 "Laden" means that a ferry holds a wagon.');
    expect(bodyOf(draft, "4.2")).toBe('"Laden" means that a ferry holds a wagon.');
  });

  test("a question's number starts a rule and becomes its section", async () => {
    const draft = await importText("7. Can a mule swim?\nNo, never.\n\nQ8: May I measure first?\nA: Yes.");
    expect(outline(draft)).toEqual(["7 Can a mule swim?", "8 May I measure first?"]);
  });

  test("a paragraph's number starts a rule if the count runs through the chapters", async () => {
    const paragraphs = (...numbers) =>
      numbers.map((number) => `${number}. Every company keeps to the road until its captain turns it.`).join("\n");
    const draft = await importMarkdown(`## Marching\n\n${paragraphs(1, 2, 3)}\n\n## Camping\n\n${paragraphs(4, 5, 6)}`);
    expect(draft.chunks.map(({ chapter, sections }) => `${chapter} ${sections}`).join()).toBe(
      "marching 1,marching 2,marching 3,camping 4,camping 5,camping 6",
    );
  });

  test("a bold name starts a rule where several paragraphs open with one", async () => {
    const [{ body }] = written(
      await importMarkdown(
        "## 1.1 Traits\n\n**Stubborn:** The company never takes a step back.\n\n**Fleet.** The company adds two inches to a march.\n\n**Example:** A fleet company marches eight inches in all.",
      ),
    );
    expect(body).toMatch(/^## Stubborn\n\nThe company never.*\n\n## Fleet\n\nThe company adds.*\n\n\*\*Example/);
  });
});

describe("chapters", () => {
  const phases = ["1. SIEW", "2. ŻNIWA", "3. TARG"].map((phase) => `${phase}\n\nGracze robią to po kolei.`);

  test.each([
    ["1.0 WSTĘP", "2.0 TURA", "3.0 KONIEC"],
    ["1. WSTĘP", "2. TURA", "3. KONIEC"],
  ])("numbered phases between %s, %s and %s are no chapters", async (first, second, third) => {
    const text = [first, "1.1 Gra trwa rok.", second, "Tura ma fazy.", ...phases, third, "3.1 Wygrywa bogatszy."];
    const draft = await importText(text.join("\n\n"));
    expect(chaptersOf(draft)).toEqual(["1. Wstęp", "2. Tura", "3. Koniec"]);
    expect(outline(draft).map((title) => title.replace(".0", ""))).toContain("2 3. Targ");
  });

  test("numbered phases that are headed like the chapters are no chapters", async () => {
    const text = ["1.0 Start", "1.1 Deal.", "2.0 Turn", "1. Sow", "2. Reap", "3.0 End", "3.1 Count."];
    const draft = await importMarkdown(
      text.map((each) => (each.endsWith(".") ? each : `## ${each}\n\nDo it.`)).join("\n\n"),
    );
    expect(chaptersOf(draft)).toEqual(["1. Start", "2. Turn", "3. End"]);
  });

  test("item I of a lettered list is no chapter", async () => {
    const draft = await importText(
      "1.0 TURNS\n\n1.1 Go in this order:\nG. Rest\nH. Pay Men\nI. Score\n\nThen start again.",
    );
    expect(outline(draft)).toEqual([expect.stringMatching(/^1.1 /)]);
    expect(bodyOf(draft, "1.1")).toContain("H. Pay Men\n\nI. Score\n\nThen start again.");
  });
});

test("a word's own hyphen survives the end of a line, and the margin's does not", async () => {
  const lines = [
    "1.1 A company that is caught at the river fights hand-to-",
    "hand until one side gives way, and then it has a free re-",
    "roll for each of the captains who stand with their com-",
    "pany. No other re-roll is allowed.",
  ];
  expect(bodyOf(await importText(lines.join("\n")), "1.1")).toMatch(/hand-to-hand .* free re-roll .* their company\./);
});

describe("a reference", () => {
  const linked = async (sentence, language = "en") => {
    const rest = "## Fords\n\nWade.\n\n## Przeprawa\n\nPłyń.\n\n## Night\n\nWait.\n\n## Night\n\nSleep.";
    return written(await importMarkdown(`## Marching\n\n${sentence}\n\n${rest}`, language))[0].body;
  };

  test.each([
    ["Halt (see the Fords section).", "Halt (see the [Fords](fords.md) section)."],
    ["Halt. See Fords for more.", "Halt. See [Fords](fords.md) for more."],
    ["Stań (patrz: Przeprawa).", "Stań (patrz: [Przeprawa](przeprawa.md))."],
    ["Jest to w rozdziale „Przeprawa”.", "Jest to w rozdziale „[Przeprawa](przeprawa.md)”."],
  ])("a reference by name is a link in: %s", async (sentence, expected) => {
    expect(await linked(sentence)).toBe(expected);
  });

  test.each(["Scouts can see fords.", "Halt (see Night).", "See Marching.", "See Fords Of Old."])(
    "a reference stays text where its target is not sure, or is the rule itself: %s",
    async (sentence) => {
      expect(await linked(sentence)).toBe(sentence);
    },
  );

  test("a reference to a chapter of three digits leads to its first rule", async () => {
    const draft = await importText(
      "Game\n\n110. Camps\n\n110.1. Tents cost 205 coins. See rule 205.\n\n205. Fires\n\n205.1. Fires burn.\n\n205.2. Rain ends them.",
    );
    expect(bodyOf(draft, "110.1")).toBe("Tents cost 205 coins. See rule [205](fires-burn.md).");
  });
});

describe("Markdown", () => {
  test("a Markdown heading is read also where a no-break space follows its mark", async () => {
    expect((await importMarkdown("#\u00A0River Wars\n\nWade slowly.")).title).toBe("River Wars");
  });

  test("a Markdown footnote goes to the rule that cites it", async () => {
    const draft = await importMarkdown(
      "## 1.1 Bows\n\nBows reach 8[^far].\n\n## 1.2 Slings\n\nSlings reach 4.\n\n[^far]: Less at dusk.",
    );
    expect(written(draft).map(({ body }) => body)).toEqual(["Bows reach 8¹.\n\n¹ Less at dusk.", "Slings reach 4."]);
  });

  test("an imported Markdown list keeps its numbers as they are written", async () => {
    const { rules } = compiled(await importMarkdown("## 1.1 Weather\n\n1. Fog\n3. Rain\n6. Sun"));
    expect(rules[0].body.map(({ start }) => start)).toEqual([1, 3, 6]);
  });

  test("a picture that Markdown only names is a gap with its description", async () => {
    const { rules } = compiled(await importMarkdown("## 1.1 Arcs ![](star.png)\n\n![The front arc](arc.png)"));
    expect(rules[0]).toMatchObject({ id: "arcs", title: "Arcs" });
    expect(rules[0].body.flatMap(({ children }) => children)).toMatchObject([
      { type: "gap", children: ["star.png"] },
      { type: "gap", children: ["The front arc"] },
    ]);
  });
});

describe("a text file", () => {
  const TABLE = "Broń\tZasięg\nŁuk\t8\nProca\t4";

  test.each([
    ["every cell in quotation marks", TABLE.replace(/[^\t\n]+/g, '"$&"')],
    ["a tab after each row", TABLE.replace(/$/gm, "\t")],
    ["an empty row", TABLE.replace("8", "8\n\t")],
    ["a terminal's colour codes", TABLE.replace("Łuk", "\x1B[32mŁuk\x1B[0m")],
  ])("a text file with %s gives the same table", async (_, text) => {
    expect(await importText(text)).toEqual(await importText(TABLE));
  });

  test("a text file from Word has lists where tabs follow the markers", async () => {
    const draft = await importText(
      "1.1 Załoga\nWybierz:\n•\twiosła\no\tkrótkie\no\tdługie\n\nPotem:\n1.\tRzuć.\na.\traz\nb.\tdwa razy",
    );
    expect(bodyOf(draft, "1.1")).toMatch(
      /- wiosła\n+ {2}- krótkie\n {2}- długie\n\nPotem:\n\n1\. Rzuć\.\s+a\. raz\s+b\. dwa razy$/,
    );
  });

  test("a text file from Excel loses the quotation marks around its cells", async () => {
    const [{ body }] = written(
      await importText('Broń\tZasięg\tUwagi\nŁuk\t"8"""\t"Celny\nza dnia"\nProca\t"4"""\t"Tania"'),
    );
    expect(body).toContain('| Łuk | 8" | Celny za dnia |\n| Proca | 4" | "Tania" |');
  });

  test.each([
    ["RTF", "{\\rtf1\\ansi Wozy stoj\\'b9.}"],
    ["HTML", "\uFEFF\n<!DOCTYPE html><p>Wozy stoją.</p>"],
  ])("a text file that holds %s is refused by that name", async (format, text) => {
    expect(await failureOf(importBytes("a.txt", Buffer.from(text)))).toEqual({ code: "not-plain-text", format });
  });

  test("a text file cannot forge the mark that stands for a picture", async () => {
    const draft = await importMarkdown("## 1.1 Arcs\n\nLeft &#x100000; right. ![Arc](arc.png)");
    expect(plainText(compiled(draft).rules[0].body)).toBe("Left right. Arc");
  });
});
