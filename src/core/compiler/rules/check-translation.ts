import { conflictLabel } from "#core/compiler/conflicts.ts";
import { documentFolderOf } from "#core/compiler/game-files.ts";
import { numbersOf } from "#core/compiler/numbers.ts";
import { gapMarksIn, gapPlacesIn } from "#core/model/gaps.ts";
import type { Language } from "#core/model/language.ts";
import { allBlocks, inlineNodes, plainText } from "#core/model/passages.ts";
import type { Block } from "#core/model/tree.ts";
import { tablesOf } from "#core/sheets/tables.ts";
import type { RuleFile } from "./rule-file.ts";
import type { ParsedRuleText } from "./rule-text.ts";

export interface Version {
  language: Language;
  file: RuleFile;
  text: ParsedRuleText;
}

const MAX_NAMED = 12;

/** Reports where a translation would tell a player something else than its original does. */
export function checkTranslation(original: Version, translation: Version): void {
  const { markdown, content } = translation.file;
  if (!markdown || !original.file.markdown) return;
  const firstLine = content[0]?.position?.start.line ?? 1;
  const fix = `Compare it with ${documentFolderOf(original.file.path)}${original.language}/${original.file.id}.md.`;

  const compare = (
    code: string,
    subject: string,
    itemsOf: (version: Version) => string[],
    standsIn = (line: string, item: string): boolean => line.includes(item),
  ): void => {
    const [expected, actual] = [new Set(itemsOf(original)), new Set(itemsOf(translation))];
    const lacking = [...expected].filter((item) => !actual.has(item));
    const extra = [...actual].filter((item) => !expected.has(item));
    const differences = [named("lacks", lacking), named("adds", extra)].filter(Boolean);
    if (differences.length === 0) return;
    const [firstExtra] = extra;
    const lines = markdown.source.split("\n").slice(firstLine - 1);
    const line =
      firstLine +
      (firstExtra
        ? Math.max(
            0,
            lines.findIndex((text) => standsIn(text, firstExtra)),
          )
        : 0);
    markdown.report(
      line,
      code,
      `${subject} differ from the original's: the translation ${differences.join(" and ")}.`,
      fix,
    );
  };

  const hasNumber = (line: string, number: string): boolean => numbersOf(line, translation.language).includes(number);
  const numbersIn = (part: (text: ParsedRuleText) => Block[]) => (version: Version) =>
    numbersOf(plainText(part(version.text)), version.language);
  compare(
    "translation-numbers",
    "The numbers",
    numbersIn(({ body }) => body),
    hasNumber,
  );
  compare("translation-numbers", "The numbers of the earlier wording", numbersIn(earlierWordings), hasNumber);
  compare("translation-links", "The links", ({ text }) => linksOf(everyWording(text)));
  compare("translation-marks", "The marks", ({ text }) => marksOf(everyWording(text)));
  compare("translation-gaps", "The names of the gaps", ({ text }) => gapNamesOf(text.body));
  compare("translation-pictures", "The pictures", ({ text }) => picturesOf(everyWording(text)));
  compare("translation-blocks", "The errata blocks", ({ text }) => errataOf(text));
}

function named(verb: string, items: string[]): string {
  const more = items.length > MAX_NAMED ? ` (${items.length - MAX_NAMED} more)` : "";
  return items.length > 0 ? `${verb} ${items.slice(0, MAX_NAMED).join(", ")}${more}` : "";
}

function earlierWordings({ changes }: ParsedRuleText): Block[] {
  return changes.flatMap(({ wordings }) => wordings.slice(0, -1).flatMap(({ text }) => text));
}

function everyWording(text: ParsedRuleText): Block[] {
  return [...text.body, ...earlierWordings(text), ...text.history];
}

function linksOf(blocks: Block[]): string[] {
  return inlineNodes(blocks).flatMap((node) => {
    if (node.type === "section") return `${node.rules.length > 0 ? ":section" : ":book"}[${node.section}]`;
    return node.type === "link" ? `${node.rule}.md` : [];
  });
}

/** A mark and its block form say the same. */
function marksOf(blocks: Block[]): string[] {
  return [...inlineNodes(blocks), ...allBlocks(blocks)].flatMap((node) => {
    if (node.type === "conflict") return conflictLabel(node);
    if (node.type === "colour") return `colour .${node.colour}`;
    const kind = node.type === "notice" ? node.kind : node.type;
    return kind === "gap" || kind === "reconstructed" || kind === "unsure" ? kind : [];
  });
}

/** In a table the cell counts too, since two names that have changed places would show each other's values. */
function gapNamesOf(body: Block[]): string[] {
  const inCells = tablesOf(body).flatMap(({ table }, number) =>
    table.rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) =>
        gapMarksIn(cell).flatMap(({ name }) =>
          name ? `#${name} in table ${number + 1}, row ${row + 1}, column ${column + 1}` : [],
        ),
      ),
    ),
  );
  return [...gapPlacesIn({ id: "", body }).flatMap(({ name, column }) => (column ? [] : `#${name}`)), ...inCells];
}

/** A translation may show another file, with labels in its own language, but not fewer or more. */
function picturesOf(blocks: Block[]): string[] {
  const pictures = allBlocks(blocks).filter(({ type }) => type === "picture");
  const icons = inlineNodes(blocks).filter(({ type }) => type === "icon");
  return [...pictures.map((_, place) => `picture ${place + 1}`), ...icons.map((_, place) => `icon ${place + 1}`)];
}

function errataOf({ changes, history }: ParsedRuleText): string[] {
  const shapes = changes.map(({ wordings }, place) => {
    const isEmpty = (index: number): boolean => wordings.at(index)?.text.length === 0;
    const blocks = isEmpty(-1) ? ":::removed" : isEmpty(0) ? ":::added" : `${wordings.length - 1} :::before`;
    return `change ${place + 1} with ${blocks}`;
  });
  return history.length > 0 ? [...shapes, ":::history"] : shapes;
}
