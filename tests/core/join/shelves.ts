import { expect } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { importDocument } from "#core/importer/import-document.ts";
import { addDocument } from "#core/importer/shelf.ts";

export const BOOK = `# Brody i mosty

## 1.1 Marsz

Piechota idzie **6 cali** na turę. Jazda jedzie 12 cali.

Wozy poruszają się tylko po drogach.

## 1.2 Bród

Przejście przez bród kosztuje 1 cal ruchu. Działa zostają na brzegu.

## 2.1 Mur

Oddział za murem dostaje +2 do obrony przed ostrzałem.
`;
export const SPRING =
  "# Errata\n\n## 1.2 Bród\n\nZastąp „1 cal” słowami „2 cale”.\n\n## 2.1 Mur\n\nŻywopłot nie jest murem.\n";
export const AUTUMN =
  "# Errata\n\n## 1.2 Bród\n\nZastąp „2 cale” słowami „3 cale”.\n\n## 9.9 Smoki\n\nSmoki nie latają nocą.\n";

export const draftOf = (text, options = {}) => importDocument({ name: "a.md", text }, options);
export const gameOf = async (text, options = {}) => ({ id: "brody", ...draftFiles(await draftOf(text, options)) });
export const withErrata = async (source, text, date = undefined, options = {}) =>
  addDocument(source, await draftOf(text, { kind: "errata", date, ...options })).source;

export function packOf(source, language = "pl") {
  const { problems, languages } = compileGame(source);
  expect(problems).toEqual([]);
  const { text } = languages.find((each) => each.text.language === language);
  return { ...text, rule: (id) => text.rules.find((rule) => rule.id === id) };
}
