import type { AidSources } from "#core/compiler/aid-sources.ts";
import { compact } from "#core/compiler/collections.ts";
import type { GameFile } from "#core/compiler/game-files.ts";
import { uniqueEntries } from "#core/compiler/ids.ts";
import { compareText, quoted } from "#core/compiler/problem-log.ts";
import { readYaml } from "#core/compiler/yaml/read-yaml.ts";
import { wordPicker } from "#core/compiler/yaml/words.ts";
import { ID_PATTERN } from "#core/model/addresses.ts";
import { type Language, perLanguage } from "#core/model/language.ts";
import type { Sheet } from "#core/model/sheet.ts";
import { DEFAULT_SETUP } from "#core/sheets/default-sheet.ts";
import { slugOf } from "#core/text/fold.ts";
import { compilePart, type PartScope } from "./compile-part.ts";
import { sheetFileSchema } from "./sheet-file.ts";

interface CompiledSheet extends Record<Language, Sheet> {
  order: number;
}

function compileSheet(id: string, file: GameFile, game: Omit<PartScope, "report" | "lineOf">): CompiledSheet[] {
  const { report } = file;
  if (!ID_PATTERN.test(id)) {
    report(
      1,
      "malformed-id",
      `${quoted(id)} cannot be a sheet's address.`,
      `Rename the file to ${slugOf(id) || "sheet"}.yaml.`,
    );
    return [];
  }
  const { value, lineOf } = readYaml(file, sheetFileSchema, { standIns: { title: id, pages: 1 } });
  if (!value) return [];
  const sections = uniqueEntries(value.sections, (index) => lineOf("sections", index), report).map((section) => ({
    ...section,
    parts: section.parts.flatMap(
      (fields, place) =>
        compilePart(fields, {
          ...game,
          report,
          lineOf: (field) => lineOf("sections", section.index, "parts", place, field),
        }) ?? [],
    ),
  }));
  const sheetIn = (language: Language): Sheet => {
    const pick = wordPicker(language, game.language);
    return {
      id,
      title: pick(value.title),
      pages: value.pages,
      columns: value.columns ?? DEFAULT_SETUP.columns,
      sections: sections.map(({ id: section, title, wide, numbered, parts }) =>
        compact({ id: section, title: pick(title), wide, numbered, parts: parts.map((part) => part[language]) }),
      ),
    };
  };
  return [{ order: value.order ?? Number.MAX_SAFE_INTEGER, ...perLanguage(sheetIn) }];
}

export function compileSheets({ files, targets, texts }: AidSources): Record<Language, Sheet[]> {
  const rules = perLanguage((language) => new Map(texts[language].rules.map((rule) => [rule.id, rule])));
  const sheets = [...files]
    .flatMap(([id, file]) => compileSheet(id, file, { targets, rules, language: texts.pl.game.language }))
    .sort((first, second) => first.order - second.order || compareText(first.pl.id, second.pl.id));
  return perLanguage((language) => sheets.map((sheet) => sheet[language]));
}
