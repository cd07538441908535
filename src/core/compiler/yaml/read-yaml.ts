import {
  type Document,
  isMap,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type * as z from "zod";
import type { GameFile } from "#core/compiler/game-files.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { append } from "#core/text/group.ts";
import {
  type Explanation,
  explainIssue,
  explainUnknownField,
  flattenIssues,
  type Issue,
  listAllowedFields,
  misreadText,
} from "./explain-issue.ts";
import { fieldName, isBlank, locate, offsetOf, type YamlPath } from "./locate.ts";

export interface Yaml<Value> {
  /** What is left when every faulty part is taken out; undefined when nothing is. */
  value: Value | undefined;
  /** The line of a path into `value`, or of as much of the path as the file has. */
  lineOf(...path: YamlPath): number;
}

export interface YamlOptions {
  /** The file's line on which the text starts. */
  firstLine?: number;
  /** What an empty file stands for. */
  empty?: unknown;
  /** Stand-ins for required top-level fields, so that the rest is still read when one is reported missing or faulty. */
  standIns?: Record<string, unknown>;
}

type ReportAt = (offset: number, ...explanation: Explanation) => void;

const SYNTAX_FIX =
  'Check the indentation, and put text that holds ": " or starts with a sign such as * or [ in quotes.';

/** Text pasted from a web page brings these along, and the parser blames something else. */
const PASTED_SLIPS = [
  { pattern: /^```/m, cause: 'a line starts with "```"', fix: "Delete the lines of backticks around the text." },
  {
    pattern: /^[ \w-]*:?\u00a0/m,
    cause: "a no-break space stands where a plain one belongs",
    fix: "Type the spaces at the line's start and after its colon again.",
  },
];

function reportSyntax(text: string, error: YAMLError, report: ReportAt): void {
  const slip = PASTED_SLIPS.find(({ pattern }) => pattern.test(text));
  const cause = error.code === "MULTIPLE_DOCS" ? 'a line of "---" starts a second document' : error.message;
  const offset = slip ? text.search(slip.pattern) : error.pos[0];
  report(offset, "yaml-syntax", `This is not valid YAML: ${slip?.cause ?? cause}.`, slip?.fix ?? SYNTAX_FIX);
}

/** Reads YAML against a schema and reports every fault at its line. Use `z.strictObject`, so that slips are caught. */
export function readYaml<Value>(file: GameFile, schema: z.ZodType<Value>, options: YamlOptions = {}): Yaml<Value> {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number =>
    Math.max(1, lineCounter.linePos(offset).line) + (options.firstLine ?? 1) - 1;
  const report: ReportAt = (offset, ...explanation) => file.report(lineAt(offset), ...explanation);
  // The library's own search for repeated fields takes quadratic time.
  const yaml = parseDocument(file.text ?? "", {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: "error",
  });
  const lineOf = (...path: YamlPath): number => lineAt(locate(yaml, path).offset);
  if (file.text === undefined) return { value: undefined, lineOf };

  // One slip sets off a chain of errors, of which only the first points at it.
  const [error] = yaml.errors;
  if (error) {
    reportSyntax(file.text, error, report);
    return { value: undefined, lineOf };
  }
  try {
    dropRepeatedFields(yaml, report);
    if (isBlank(yaml.contents)) (yaml as Document).contents = yaml.createNode(options.empty ?? {});
    return { value: validate(yaml, schema, options.standIns ?? {}, report), lineOf };
  } catch (failure) {
    // The library throws for an alias that names nothing or expands without end.
    report(0, "yaml-syntax", `This is not valid YAML: ${(failure as Error).message}.`, SYNTAX_FIX);
    return { value: undefined, lineOf };
  }
}

function dropRepeatedFields(yaml: Document, report: ReportAt): void {
  visit(yaml, {
    Map(_, map) {
      const seen = new Set<string>();
      map.items = map.items.filter((pair) => {
        const name = fieldName(pair);
        if (!seen.has(name)) return seen.add(name);
        report(
          offsetOf(pair) ?? 0,
          "duplicate-field",
          `The field ${quoted(name)} stands twice.`,
          "Keep one of the two.",
        );
        return false;
      });
    },
  });
}

/** Each round takes the faulty parts out of the document; a part that cannot do without them goes in the next. */
function validate<Value>(
  yaml: Document,
  schema: z.ZodType<Value>,
  standIns: Record<string, unknown>,
  report: ReportAt,
): Value | undefined {
  const unusedStandIns = new Map(Object.entries(standIns));
  const damaged = new Set<unknown>();
  for (;;) {
    const result = schema.safeParse(yaml.toJS(), { error: listAllowedFields });
    if (result.success) return result.data;
    const faulty = new Map<YAMLMap | YAMLSeq, unknown[]>();
    const newlyDamaged: unknown[] = [];
    let hopeless = false;

    const dropUnknownFields = (issue: Issue & { keys: string[] }, map: YAMLMap): void => {
      const unknown = new Set(issue.keys);
      for (const pair of map.items.filter((item) => unknown.has(fieldName(item)))) {
        report(offsetOf(pair) ?? 0, ...explainUnknownField(fieldName(pair), issue.message, map, pair.value));
        append(faulty, map, pair);
      }
    };

    const issues = flattenIssues(result.error.issues).map((issue) => ({ issue, place: locate(yaml, issue.path) }));
    for (const { issue, place } of issues) {
      if (issue.code === "unrecognized_keys" && isMap(place.node)) {
        dropUnknownFields(issue, place.node);
        if (faulty.has(place.node)) continue;
      }
      // A field left blank is a field left out.
      const blank = place.exists && isBlank(place.node);
      if (!blank && !damaged.has(place.node)) report(place.offset, ...explainIssue(issue, place));
      const typed = misreadText(issue, place);
      const field = String(issue.path[0]);
      if (typed !== undefined && isScalar(place.node)) place.node.value = typed;
      else if (place.parent) {
        append(faulty, place.parent, place.item);
        if (!blank) newlyDamaged.push(place.parent);
      } else if (isMap(place.node) && unusedStandIns.has(field)) {
        place.node.add(yaml.createPair(field, unusedStandIns.get(field)));
        unusedStandIns.delete(field);
      } else hopeless = true;
    }
    if (hopeless) return undefined;
    for (const collection of newlyDamaged) damaged.add(collection);
    for (const [collection, items] of faulty) {
      const dropped = new Set(items);
      collection.items = collection.items.filter((item) => !dropped.has(item));
    }
  }
}
