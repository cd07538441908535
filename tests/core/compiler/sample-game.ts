import { expect } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";

export const GAME_YAML = "format: 1\ntitle: Brody\ndocument:\n  title: Errata\n";

/** The body starts on line 4, or one line lower for each extra field. */
export function rule(body: string, ...fields: string[]) {
  return ["---", "title: Tytuł", ...fields, "---", body].join("\n");
}

/** Text by its path, and bytes for a picture. */
type Folder = Record<string, string | Uint8Array>;

export function sourceOf(files: Folder, id = "brody") {
  const entries = Object.entries({ "game.yaml": GAME_YAML, ...files });
  return {
    id,
    files: entries.flatMap(([path, text]) => (typeof text === "string" ? [{ path, text }] : [])),
    pictures: entries.flatMap(([path, bytes]) => (typeof bytes === "string" ? [] : [{ path, bytes }])),
  };
}

export function compile(files: Folder, id?: string) {
  const { problems, languages, pictures } = compileGame(sourceOf(files, id));
  const [pl, en] = languages.map(({ text, vocabulary }) => ({
    ...text,
    vocabulary,
    rule: (ruleId: string) => text.rules.find((candidate) => candidate.id === ruleId),
  }));
  return { problems, pictures, pl, en };
}

export function compileClean(files: Folder) {
  const compiled = compile(files);
  expect(compiled.problems).toEqual([]);
  return compiled;
}

export function problemsOf(files: Folder, id?: string) {
  return compile(files, id).problems.map(({ file, line, code, message, fix }) =>
    [`${file.slice(file.indexOf("/") + 1)}:${line} ${code}:`, message, fix].filter(Boolean).join(" "),
  );
}

export function codesOf(files: Folder, id?: string) {
  return problemsOf(files, id).map((problem) => problem.slice(0, problem.indexOf(": ")));
}

export function paragraph(...children: unknown[]) {
  return { type: "paragraph", children };
}
