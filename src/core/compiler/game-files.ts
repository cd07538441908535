import { RESERVED_RULE_IDS } from "#core/model/addresses.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import { isLanguage, LANGUAGES, type Language } from "#core/model/language.ts";
import type { SourceFile } from "#core/model/source.ts";
import { slugOf } from "#core/text/fold.ts";
import { checkId } from "./ids.ts";
import { MAX_MARKDOWN_LENGTH, MAX_YAML_LENGTH } from "./limits.ts";
import { knownNames } from "./names.ts";
import { compareText, type ProblemLog, type Report } from "./problem-log.ts";

/** A file's text without a byte order mark, with plain line ends and composed accents. */
export interface GameFile {
  path: string;
  /** Undefined when the file was refused, which has been reported. */
  text: string | undefined;
  report: Report;
}

export interface GameFiles {
  /** By lower-case path without the ending: `game`, `glossary`, `sheets/walka`. */
  yaml: Map<string, GameFile>;
  /** By rule id, which is unique among all of the game's documents. */
  rules: Record<Language, Map<string, RuleSource>>;
  /** By id: the `document.yaml` of each folder in `documents`. */
  documents: Map<string, GameFile>;
  /** By document id: its `decisions.yaml`. */
  decisions: Map<string, GameFile>;
  /** By the name of its folder in `documents`: each `event.yaml`. */
  events: Map<string, GameFile>;
}

export interface RuleSource extends GameFile {
  document: string;
}

const YAML_FILES = ["game", "glossary", "conflicts"];
const YAML_FOLDERS = ["sheets", "tools"];
const YAML_ENDING = /\.ya?ml$/i;
const MARKDOWN_ENDING = /\.(?:md|markdown)$/i;
const DOCUMENT_FOLDER = /^documents\/([^/]+)\//i;

/** Hidden files, editors' backups and a README belong to whoever keeps the folder. */
const KEEPERS_OWN = /(?:^|\/)(?:\.|~\$|__MACOSX\/|readme\.\w+$)/i;

/** Whether a path below a game's folder is one of its `SourceFile`s. */
export function isContentPath(path: string): boolean {
  return /\.(?:md|markdown|ya?ml|txt)$/i.test(path) && !KEEPERS_OWN.test(path);
}

/** Whether a path below a game's folder is one of its `PictureFile`s. */
export function isPicturePath(path: string): boolean {
  return /^pictures\/.+\.(?:svg|png|jpe?g|webp)$/i.test(path.replace(DOCUMENT_FOLDER, "")) && !KEEPERS_OWN.test(path);
}

/** The folder of the document that a file belongs to, with its closing slash; empty for the game's first document. */
export function documentFolderOf(path: string): string {
  return DOCUMENT_FOLDER.exec(path)?.[0] ?? "";
}

/** Whether the address of a link or picture leads to another site, or to no file at all. */
export function isOutsideAddress(address: string): boolean {
  return /^\s*(?:[a-z][a-z\d+.-]*:|\/\/|www\.)/i.test(address);
}

export function isGameYaml(path: string): boolean {
  return path.replace(YAML_ENDING, "/").toLowerCase() === "game/";
}

/** The id that a file's name, or a link to that file, stands for. */
export function ruleIdOf(path: string): string {
  return path
    .slice(path.lastIndexOf("/") + 1)
    .replace(MARKDOWN_ENDING, "")
    .normalize("NFC")
    .toLowerCase();
}

export function sortFiles(sources: SourceFile[], log: ProblemLog): GameFiles {
  const files: GameFiles = {
    yaml: new Map(),
    rules: { pl: new Map(), en: new Map() },
    documents: new Map(),
    decisions: new Map(),
    events: new Map(),
  };
  // The first document's files come first, so that its rules keep their ids in a clash.
  const isAdded = ({ path }: SourceFile): number => Number(DOCUMENT_FOLDER.test(path));
  const content = sources
    .filter(({ path }) => isContentPath(path))
    .sort((first, second) => isAdded(first) - isAdded(second) || compareText(first.path, second.path));
  for (const source of content) {
    const report = log.reporterFor(source.path);
    const added = DOCUMENT_FOLDER.exec(source.path)?.[1]?.normalize("NFC").toLowerCase();
    const name = source.path.replace(DOCUMENT_FOLDER, "").toLowerCase().replace(YAML_ENDING, "");
    const [folder = ""] = name.split("/");
    const isYaml = YAML_ENDING.test(source.path);
    if (isLanguage(folder) && MARKDOWN_ENDING.test(source.path)) {
      const id = ruleIdOf(source.path);
      checkId(id, "rule", RESERVED_RULE_IDS, report);
      const file = { ...openFile(source, MAX_MARKDOWN_LENGTH, report), document: added ?? FIRST_DOCUMENT };
      addFile(files.rules[folder], slugOf(id) || "rule", file, "duplicate-id");
    } else if (isYaml && name === "decisions") {
      addFile(files.decisions, added ?? FIRST_DOCUMENT, openFile(source, MAX_YAML_LENGTH, report), "duplicate-file");
    } else if (added === undefined) {
      if (isYaml && (YAML_FILES.includes(name) || YAML_FOLDERS.includes(folder))) {
        addFile(files.yaml, name, openFile(source, MAX_YAML_LENGTH, report), "duplicate-file");
      } else if (!YAML_FOLDERS.includes(folder)) reportIfStray(source, name, report);
    } else if (isYaml && name === "document") {
      addFile(files.documents, added, openFile(source, MAX_YAML_LENGTH, report), "duplicate-file");
    } else if (isYaml && name === "event") {
      addFile(files.events, added, openFile(source, MAX_YAML_LENGTH, report), "duplicate-file");
    } else if (isYaml && YAML_FOLDERS.includes(folder)) {
      report(
        1,
        "stray-file",
        "Sheets and tools belong to the whole game.",
        `Move it to ${folder}, in the game's folder.`,
      );
    } else reportIfStray(source, name, report);
  }
  return files;
}

function addFile<File extends GameFile>(files: Map<string, File>, name: string, file: File, code: string): void {
  const first = files.get(name);
  if (!first) files.set(name, file);
  else {
    const fix = "Rename or remove one of the two. Letter case, endings and subfolders do not tell them apart.";
    file.report(1, code, `The name "${name}" is already taken by ${first.path}.`, fix);
  }
}

function openFile({ path, text }: SourceFile, maxLength: number, report: Report): GameFile {
  if (text.length > maxLength) {
    const message = `The file is longer than ${maxLength.toLocaleString("en")} characters.`;
    report(1, "too-large", message, "Shorten it, or split a long rule into several files.");
    return { path, text: undefined, report };
  }
  const clean = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .normalize("NFC");
  // A decoder puts U+FFFD for bytes that are not UTF-8, and UTF-16 read as UTF-8 is full of zeros.
  const damage = clean.search(/[\uFFFD\0]/);
  if (damage >= 0) {
    const message = "The file is not UTF-8 text, so some of its letters cannot be read.";
    report(clean.slice(0, damage).split("\n").length, "not-utf8", message, "Save it again with the encoding UTF-8.");
  }
  return { path, text: clean.includes("\0") ? undefined : clean, report };
}

/** Other files may lie in a game's folder, unless they look like content that would be silently left out. */
function reportIfStray({ path, text }: SourceFile, name: string, report: Report): void {
  const meant = /\.ya?ml(?:\.txt)?$/i.test(path) ? knownNames(YAML_FILES).nearest(name) : undefined;
  if (meant) {
    report(1, "stray-file", "No file of this name is read.", `Did you mean ${meant}.yaml, in the game's folder?`);
  } else if (!YAML_ENDING.test(path) && text.trimStart().startsWith("---")) {
    const places = LANGUAGES.map((language) => `${language}/<id>.md`).join(" or ");
    report(1, "stray-file", "This looks like a rule, but it is not where rules are read.", `Save it as ${places}.`);
  }
}
