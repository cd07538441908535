import type { RootContent } from "mdast";
import * as z from "zod";
import type { RuleSource } from "#core/compiler/game-files.ts";
import { type Markdown, parseMarkdown } from "#core/compiler/markdown/parse-markdown.ts";
import type { Report } from "#core/compiler/problem-log.ts";
import { readYaml, type Yaml } from "#core/compiler/yaml/read-yaml.ts";
import { textSchema } from "#core/compiler/yaml/words.ts";
import { ERRATUM_KINDS } from "#core/model/rule.ts";

const wordFields = {
  /** The heading of the rule's page. */
  title: textSchema,
  /** What players call the rule. They are searched and never shown. */
  aliases: z.array(textSchema).default([]),
  /** Questions that the rule answers. They are searched and never shown. */
  questions: z.array(textSchema).default([]),
};

const pageSchema = z.int().min(1, "must be 1 or more");
const edgeSchema = z.number().min(0, "must be from 0 to 1000").max(1000, "must be from 0 to 1000");
const boxSchema = z
  .array(z.number())
  .length(5, "must be five numbers: the page, then the left, top, right and bottom edge")
  .pipe(z.tuple([pageSchema, edgeSchema, edgeSchema, edgeSchema, edgeSchema]))
  .refine(
    ([, left, top, right, bottom]) => left <= right && top <= bottom,
    "must give left before right, and top before bottom",
  );

const factFields = {
  /** The pages of the document's file on which the rule stands, counted from 1. */
  pages: z.array(pageSchema).optional(),
  /** In step with `pages`: the numbers printed on them, where those differ. */
  printedPages: z.array(z.union([textSchema, z.int().transform(String)])).optional(),
  /** Where the rule stands: a page, then the left, top, right and bottom edge in thousandths of that page. */
  boxes: z.array(boxSchema).optional(),
  /** The book's section numbers. They are text, because YAML would read 7.10 as 7.1. */
  sections: z.array(textSchema).default([]),
  /** The id of the rule's chapter. It is required when the document has chapters. */
  chapter: textSchema.optional(),
  /** Places the rule in its chapter. Without it, the rule is placed by its first section. */
  order: z.number().optional(),
  /** The id of the rule's level of play. It defaults to its chapter's. */
  level: textSchema.optional(),
  /** The ids of the same rule at other levels. Either side may name the other. */
  twin: z.union([textSchema, z.array(textSchema)]).optional(),
  /** What the errata did to the rule. */
  erratum: z.enum(ERRATUM_KINDS).optional(),
  /** The source mixes wording in force with withdrawn wording, and our copy lost the marks. */
  unmarkedChanges: z.boolean().optional(),
};

const FACTS = Object.keys(factFields);

const originalSchema = z.strictObject({ ...wordFields, ...factFields });
const translationSchema = z.strictObject({
  ...Object.fromEntries(FACTS.map((name) => [name, z.unknown().optional()])),
  ...wordFields,
});

export type RuleWords = z.infer<z.ZodObject<typeof wordFields>>;

export interface RuleFile<Fields extends RuleWords = RuleWords> {
  id: string;
  path: string;
  document: string;
  fields: Fields;
  /** False when the front matter is missing or unreadable. Its fields are then unknown, not absent. */
  readable: boolean;
  lineOf: Yaml<Fields>["lineOf"];
  report: Report;
  /** Undefined when the file was refused. */
  markdown: Markdown | undefined;
  /** What follows the front matter. */
  content: RootContent[];
}

export type OriginalFile = RuleFile<z.infer<typeof originalSchema>>;

export function readOriginal(id: string, file: RuleSource): OriginalFile {
  const original = readRuleFile(id, file, originalSchema);
  const { pages = [], printedPages } = original.fields;
  if (printedPages && printedPages.length !== pages.length) {
    const message = `"printedPages" has ${printedPages.length} entries, and "pages" has ${pages.length}.`;
    file.report(original.lineOf("printedPages"), "invalid-value", message, "Give the printed number of every page.");
    original.fields.printedPages = undefined;
  }
  return original;
}

export function readTranslation(id: string, file: RuleSource): RuleFile {
  const translation = readRuleFile(id, file, translationSchema);
  for (const name of FACTS.filter((fact) => Object.hasOwn(translation.fields, fact))) {
    const message = `"${name}" is a fact, and a translation holds only words.`;
    file.report(translation.lineOf(name), "translation-fact", message, "Remove it: the original's is used.");
  }
  return translation;
}

function readRuleFile<Fields extends RuleWords>(
  id: string,
  file: RuleSource,
  schema: z.ZodType<Fields>,
): RuleFile<Fields> {
  const { report } = file;
  const standIns = { title: id };
  const markdown = file.text === undefined ? undefined : parseMarkdown(file.text, report);
  const nodes = markdown?.root.children ?? [];
  const frontMatter = nodes[0]?.type === "yaml" ? nodes[0].value : undefined;
  if (markdown && frontMatter === undefined) {
    const [message, fix] = markdown.source.startsWith("---")
      ? ["The front matter is never closed.", 'End it with a line of "---".']
      : ["The file does not start with front matter.", 'Put three lines on top: "---", "title: …" and "---".'];
    markdown.report(1, "missing-front-matter", message, fix);
  }
  const firstLine = (markdown?.linesAbove ?? 0) + 2;
  const { value, lineOf } = readYaml({ ...file, text: frontMatter }, schema, { firstLine, standIns });
  const content = frontMatter === undefined ? nodes : nodes.slice(1);
  return {
    id,
    path: file.path,
    document: file.document,
    fields: value ?? schema.parse(standIns),
    readable: value !== undefined,
    lineOf,
    report,
    markdown,
    content,
  };
}
