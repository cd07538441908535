import { contentHash } from "#core/compiler/content-hash.ts";
import { documentFolderOf, isOutsideAddress, isPicturePath } from "#core/compiler/game-files.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted, type Report } from "#core/compiler/problem-log.ts";
import { DEFAULT_LANGUAGE, type Language } from "#core/model/language.ts";
import {
  type CompiledPicture,
  MAX_PICTURE_BYTES,
  MAX_PICTURES,
  MAX_PICTURES_BYTES,
  type Picture,
  type SvgElement,
} from "#core/model/picture.ts";
import type { PictureFile } from "#core/model/source.ts";
import { PictureFault } from "./picture-fault.ts";
import { type DiagramClaims, readDiagram } from "./read-diagram.ts";
import { readRaster } from "./read-raster.ts";
import { readSvg } from "./read-svg.ts";
import { drawingOf, svgFile } from "./write-svg.ts";

/** Reports a problem at the line that names the picture. */
type Complain = (code: string, message: string, fix?: string) => void;

export interface NamedPicture {
  picture: Picture;
  /** Below the game's folder. */
  path: string;
  /** Only a diagram has these. */
  claims?: DiagramClaims;
}

/** The file that names a picture. A text in YAML has neither a path nor a language here. */
interface Origin {
  path?: string;
  language?: Language;
}

/** A game's pictures. Each is read when a text first shows it, and the others go into no site. */
export interface GamePictures {
  /** The picture at an address in the file `from`, or undefined after saying why there is none. */
  find(address: string, from: Origin, complain: Complain): NamedPicture | undefined;
  /** All that were found so far, less the diagrams, which need no file. */
  shown(): CompiledPicture[];
  /** For one pack, whose rules show these diagrams. Those in another language stay out of it. */
  drawings(diagrams: Picture[]): Record<string, SvgElement>;
}

interface OpenedPicture extends CompiledPicture, NamedPicture {
  drawing?: SvgElement;
}

const IN_PICTURES_FOLDER = /^(?:documents\/[^/]+\/)?pictures\/./i;

/** Windows and macOS take these for one name, so a folder written there relies on it. */
const keyOf = (path: string): string => path.normalize("NFC").toLowerCase();

function openSvg({ path, bytes: saved }: PictureFile, language: Language): OpenedPicture {
  const { root: whole, width, height, isDiagram } = readSvg(saved);
  const { root, claims } = isDiagram ? readDiagram(whole, language) : { root: whole, claims: undefined };
  const drawing = drawingOf(root);
  if (isDiagram && !drawing) {
    const fix = "Use currentColor and no <style>, in at most 50,000 characters.";
    throw new PictureFault("diagram-fault", "is a diagram, but cannot be drawn in the page's ink", fix);
  }
  const bytes = svgFile(root);
  const file = `${contentHash(bytes)}.svg`;
  return { path, file, bytes, picture: { file, width, height }, drawing, claims };
}

function open({ path, bytes }: PictureFile, language: Language): OpenedPicture {
  if (bytes.length > MAX_PICTURE_BYTES) {
    throw new PictureFault("too-large", `is larger than ${MAX_PICTURE_BYTES / 1e6} MB`, "Scale it down.");
  }
  if (/\.svg$/i.test(path)) return openSvg({ path, bytes }, language);
  const { kind, width, height } = readRaster(bytes);
  const file = `${contentHash(bytes)}.${kind}`;
  return { path, file, bytes, picture: { file, width, height } };
}

/** Editors write a space or an accent in an address as `%20`, and Windows writes backslashes. */
function plainAddress(address: string): string {
  const decoded = address.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split("%"), (hex) => Number.parseInt(hex, 16))),
  );
  return decoded.replaceAll("\\", "/").trim();
}

/** The path below the game's folder, or undefined when the address leaves it. */
function pathOf(address: string, from: string): string | undefined {
  // A rule may be moved into a subfolder without a change to its text.
  const [, usual] = /^(?:\.\.?\/)?(pictures\/.*)$/i.exec(address) ?? [];
  const folders = (usual ? documentFolderOf(from) : from).split("/").slice(0, -1);
  if (address.startsWith("/")) return undefined;
  for (const step of (usual ?? address).split("/")) {
    if (step !== "..") folders.push(...(step === "." || step === "" ? [] : [step]));
    else if (folders.pop() === undefined) return undefined;
  }
  return folders.join("/");
}

function isWithinLimits(files: PictureFile[], report: Report): boolean {
  const total = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (files.length <= MAX_PICTURES && total <= MAX_PICTURES_BYTES) return true;
  const message = `The game has more than ${MAX_PICTURES.toLocaleString("en")} pictures, or more than ${MAX_PICTURES_BYTES / 1e6} MB of them.`;
  report(1, "too-large", message, "Remove some, or scale them down.");
  return false;
}

/**
 * Format 1 had no pictures, and showed the description of any that a text named. A game of that format without pictures
 * still does so, except that a folder must hold what it names in `pictures`. A game that was stored on a device in that
 * format has no `sources`: its pictures were never kept.
 */
export function gamePictures(sources: PictureFile[] | undefined, format: number, reportInGame: Report): GamePictures {
  const files = (sources ?? []).filter(({ path }) => isPicturePath(path));
  const predatesPictures = format === 1 && files.length === 0;
  const refused = !isWithinLimits(files, reportInGame);
  const byPath = new Map(files.map((file) => [file.path, file]));
  const byKey = new Map(files.map((file) => [keyOf(file.path), file]));
  const names = knownNames(byPath.keys());
  const opened = new Map<string, OpenedPicture | PictureFault>();

  /** A diagram is opened once for each language, and any other picture just once. */
  function openOnce(file: PictureFile, language: Language): OpenedPicture | PictureFault {
    const inLanguage = `${language}:${file.path}`;
    let result = opened.get(file.path) ?? opened.get(inLanguage);
    try {
      result ??= open(file, language);
    } catch (error) {
      if (!(error instanceof PictureFault)) throw error;
      result = error;
    }
    const isDiagram = result instanceof PictureFault ? result.code === "diagram-fault" : result.claims;
    opened.set(isDiagram ? inLanguage : file.path, result);
    return result;
  }

  function find(address: string, from: Origin, complain: Complain): NamedPicture | undefined {
    if (predatesPictures && !sources) return undefined;
    const path = isOutsideAddress(address) ? undefined : pathOf(plainAddress(address), from.path ?? "");
    if (path === undefined || !IN_PICTURES_FOLDER.test(path)) {
      const where = isOutsideAddress(address) ? "is at an outside address" : "is not in the pictures folder";
      const fix = "Save it in the folder pictures, and write its address as ../pictures/<name>.";
      if (!predatesPictures) complain("outside-picture", `The picture ${quoted(address)} ${where}.`, fix);
      return undefined;
    }
    const file = byPath.get(path) ?? byKey.get(keyOf(path));
    if (!file && !refused) {
      const nearest = names.nearest(path);
      const fix = isPicturePath(path) ? nearest && `Did you mean ${nearest}?` : "Save it as SVG, PNG, JPEG or WebP.";
      complain("missing-picture", `There is no picture ${quoted(path)}.`, fix);
    }
    const result = file && !refused ? openOnce(file, from.language ?? DEFAULT_LANGUAGE) : undefined;
    if (!(result instanceof PictureFault)) return result;
    complain(result.code, `The picture ${quoted(path)} ${result.message}.`, result.fix);
    return undefined;
  }

  const distinct = (): OpenedPicture[] => {
    const good = [...opened.values()].flatMap((result) => (result instanceof PictureFault ? [] : result));
    return [...new Map(good.map((result) => [result.file, result])).values()];
  };
  return {
    find,
    shown: () => distinct().flatMap(({ file, bytes, claims }) => (claims ? [] : { file, bytes })),
    drawings(diagrams) {
      const wanted = new Set(diagrams.map(({ file }) => file));
      const needed = distinct().filter(({ file, claims }) => !claims || wanted.has(file));
      return Object.fromEntries(needed.flatMap(({ file, drawing }) => (drawing ? [[file, drawing]] : [])));
    },
  };
}
