import { expect, test } from "vitest";
import { errataEntries } from "#core/model/errata.ts";
import { plainText } from "#core/model/passages.ts";
import { BOOK, gameOf, packOf, withErrata } from "./shelves.ts";

const book = await gameOf(BOOK);
const FORD = "Przejście przez bród kosztuje";

test.each([
  ["paragraphs", "Punkt 1.2: zastąp „1 cal” słowami „2 cale”.\n\nStr. 9, Mur: zmień „+2” na „+1”."],
  ["a list", "- W punkcie 1.2 zmień 1 cal na 2 cale.\n- Mur: zmień +2 na +1."],
  ["numbers before names", "1.2 Bród: zmień „1 cal” na „2 cale”.\n\n2.1 Mur – zmień „+2” na „+1”."],
  ["columns by number", "| Punkt | Było | Jest |\n|-|-|-|\n| 1.2 | 1 cal | 2 cale |\n| 2.1 | +2 | +1 |"],
  ["columns by name", "| Zasada | Jest | Powinno być |\n|-|-|-|\n| Bród | 1 cal | 2 cale |\n| Mur | +2 | +1 |"],
  [
    "struck text",
    `## Bród\n\n${FORD} ~~1 cal~~ 2 cale ruchu.\n\n## Mur\n\nOddział za murem dostaje ~~+2~~ +1 do obrony przed ostrzałem.`,
  ],
])("errata written as %s are applied", async (_, text) => {
  const { rule } = packOf(await withErrata(book, `# Errata\n\n${text}`));
  expect([rule("brod"), rule("mur")].map(({ body }) => plainText(body))).toEqual([
    `${FORD} 2 cale ruchu. Działa zostają na brzegu.`,
    "Oddział za murem dostaje +1 do obrony przed ostrzałem.",
  ]);
});

test("words before an instruction that do not name its rule keep it from being applied", async () => {
  const { rules } = packOf(await withErrata(book, "# Errata\n\n## 1.2 Bród\n\nTylko nocą: zmień „1 cal” na „2 cale”."));
  expect(errataEntries(rules)[0].entry).toMatchObject({ state: "beside", rules: ["brod"] });
});

test("an answer stands with the one rule that it mentions", async () => {
  const faq = "# FAQ\n\nP: Czy działa przejdą?\n\nO: Nie, patrz punkt 1.2.\n\nP: Czy smoki latają?\n\nO: Tak.";
  expect(errataEntries(packOf(await withErrata(book, faq)).rules).map(({ entry }) => entry.rules)).toEqual([
    ["brod"],
    [],
  ]);
});
