import { isMap, isScalar } from "yaml";
import * as z from "zod";
import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { isBlank, type YamlPath, type YamlPlace } from "./locate.ts";

export type Issue = z.core.$ZodIssue;
export type Explanation = [code: string, message: string, fix?: string | undefined];

const KINDS = new Map([
  ["string", "text"],
  ["number", "a number"],
  ["int", "a whole number"],
  ["boolean", "true or false"],
  ["array", "a list"],
  ["object", "a set of fields"],
  ["record", "a set of fields"],
]);

/** An issue does not name the fields that are allowed, so they travel in its message. */
export const listAllowedFields: z.core.$ZodErrorMap = (issue) =>
  issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject
    ? Object.keys(issue.inst.shape).join(" ")
    : undefined;

/** Of a choice of shapes, only the one that the writer evidently meant is complained about. */
export function flattenIssues(issues: Issue[], parent: YamlPath = []): Issue[] {
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path];
    if (issue.code !== "invalid_union" || !issue.errors[0]) return [{ ...issue, path }];
    const fitting = issue.errors.filter((errors) => !errors.some(isWrongKind));
    return flattenIssues(fitting.sort((first, second) => first.length - second.length)[0] ?? issue.errors[0], path);
  });
}

function isWrongKind(issue: Issue): boolean {
  return issue.code === "invalid_type" && issue.path.length === 0;
}

/** The text as it was typed, when YAML took for a number or a truth value what should be text. */
export function misreadText(issue: Issue, { node, exists }: YamlPlace): string | undefined {
  const wantsText = issue.code === "invalid_type" && issue.expected === "string";
  return wantsText && exists && isScalar(node) && !isBlank(node) ? node.source : undefined;
}

export function explainUnknownField(name: string, allowed: string, owner: unknown, value: unknown): Explanation {
  const fix =
    isMap(owner) && owner.flow && value === null
      ? "Between { and }, put text that holds a comma in quotes."
      : knownNames(allowed.split(" ")).fixFor(name);
  return ["unknown-field", `There is no field ${quoted(name)} here.`, fix];
}

export function explainIssue(issue: Issue, place: YamlPlace): Explanation {
  const name = issue.path
    .filter((step) => typeof step === "string")
    .slice(-2)
    .join(".");
  const field = name ? `"${name}"` : "the file";
  const subject = typeof issue.path.at(-1) === "number" ? `An entry of ${field}` : name ? field : "The file";
  if (!place.exists) return ["missing-field", `${subject} is missing.`, `Add "${String(issue.path.at(-1))}: …".`];

  const value = isScalar(place.node) ? String(place.node.value) : "";
  const typed = misreadText(issue, place);
  if (typed !== undefined) {
    const message = `YAML reads ${typed} in ${field} as ${value === "true" || value === "false" ? "a switch" : `the number ${value}`}, not as text.`;
    return ["unquoted-text", message, `Put it in quotes: "${typed}".`];
  }
  if (issue.code === "invalid_type") {
    const message = `${subject} must be ${KINDS.get(issue.expected) ?? issue.expected}.`;
    return ["invalid-value", message, fixForKind(issue.expected, place.node)];
  }
  const choices = issue.code === "invalid_value" ? issue.values : "options" in issue ? issue.options : undefined;
  if (Array.isArray(choices)) {
    return ["invalid-value", `${subject} cannot be ${quoted(value)}.`, knownNames(choices.map(String)).fixFor(value)];
  }
  // A schema's own messages go on from the field's name in lower case: "is empty".
  return ["invalid-value", `${subject}${/^[a-z]/.test(issue.message) ? "" : ":"} ${issue.message}.`];
}

function fixForKind(expected: string, node: unknown): string | undefined {
  if (expected === "array") {
    return isScalar(node) ? `Write [${quoted(node.source ?? "")}].` : 'Start each entry with "- ".';
  }
  if (expected === "string") return "Put text that holds a colon or starts with a bracket in quotes.";
  return expected === "number" ? "Write it in digits, without quotes and with a point for fractions." : undefined;
}
