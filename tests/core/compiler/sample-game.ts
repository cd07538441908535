import { expect } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";

export const GAME_YAML = "format: 1\ntitle: Brody\ndocument:\n  title: Errata\n";

/** The body starts on line 4, or one line lower for each extra field. */
export function rule(body: string, ...fields: string[]) {
  return ["---", "title: Tytuł", ...fields, "---", body].join("\n");
}

export function sourceOf(files: Record<string, string>, id = "brody") {
  return { id, files: Object.entries({ "game.yaml": GAME_YAML, ...files }).map(([path, text]) => ({ path, text })) };
}

export function compile(files: Record<string, string>, id?: string) {
  const { problems, languages } = compileGame(sourceOf(files, id));
  const [pl, en] = languages.map(({ text, vocabulary }) => ({
    ...text,
    vocabulary,
    rule: (ruleId: string) => text.rules.find((candidate) => candidate.id === ruleId),
  }));
  return { problems, pl, en };
}

export function compileClean(files: Record<string, string>) {
  const compiled = compile(files);
  expect(compiled.problems).toEqual([]);
  return compiled;
}

export function problemsOf(files: Record<string, string>, id?: string) {
  return compile(files, id).problems.map(({ file, line, code, message, fix }) =>
    [`${file.slice(file.indexOf("/") + 1)}:${line} ${code}:`, message, fix].filter(Boolean).join(" "),
  );
}

export function codesOf(files: Record<string, string>, id?: string) {
  return problemsOf(files, id).map((problem) => problem.slice(0, problem.indexOf(": ")));
}

export function paragraph(...children: unknown[]) {
  return { type: "paragraph", children };
}
