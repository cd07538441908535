import { type Document, parseDocument } from "yaml";
import { isGameYaml } from "#core/compiler/game-files.ts";
import type { SourceFile } from "#core/model/source.ts";

/** Sets the fields that have a value, and removes those that are undefined or empty lists. The rest stays as written. */
export function withFields(yaml: string, fields: Record<string, unknown>): string {
  const document: Document = parseDocument(yaml);
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined || (Array.isArray(value) && value.length === 0)) document.delete(name);
    else document.set(name, document.createNode(value, { flow: true }));
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** A game's files with another title, which also takes the place of its short one. */
export function retitled(files: SourceFile[], title: string): SourceFile[] {
  return files.map((file) =>
    isGameYaml(file.path) ? { ...file, text: withFields(file.text, { title, shortTitle: undefined }) } : file,
  );
}
