import type { Language } from "#core/model/language.ts";
import type { PackText } from "#core/model/pack.ts";
import type { GameFile } from "./game-files.ts";
import type { LinkTargets } from "./link-targets.ts";

/** What sheets and tools are compiled from. Both take their figures from the finished rules. */
export interface AidSources {
  /** The YAML files of the aid's folder, by name without folder or ending. */
  files: Map<string, GameFile>;
  targets: LinkTargets;
  texts: Record<Language, Omit<PackText, "sheets" | "tools" | "drawings">>;
}

export function filesIn(folder: string, yaml: Map<string, GameFile>): Map<string, GameFile> {
  const prefix = `${folder}/`;
  return new Map(
    [...yaml].flatMap(([name, file]) => (name.startsWith(prefix) ? [[name.slice(prefix.length), file]] : [])),
  );
}
