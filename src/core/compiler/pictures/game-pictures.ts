import { contentHash } from "#core/compiler/content-hash.ts";
import { documentFolderOf, isOutsideAddress, isPicturePath } from "#core/compiler/game-files.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted, type Report } from "#core/compiler/problem-log.ts";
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
import { readRaster } from "./read-raster.ts";
import { readSvg } from "./read-svg.ts";
import { drawingOf, svgFile } from "./write-svg.ts";

/** Reports a problem at the line that names the picture. */
type Complain = (code: string, message: string, fix?: string) => void;

/** A game's pictures. Each is read when a text first shows it, and the others go into no site. */
export interface GamePictures {
  /** The picture at an address in the file `from`, or undefined after saying why there is none. */
  find(address: string, from: string, complain: Complain): Picture | undefined;
  /** All that were found so far. */
  shown(): CompiledPicture[];
  drawings(): Record<string, SvgElement>;
}

interface OpenedPicture extends CompiledPicture {
  picture: Picture;
  drawing?: SvgElement;
}

const IN_PICTURES_FOLDER = /^(?:documents\/[^/]+\/)?pictures\/./i;

/** Windows and macOS take these for one name, so a folder written there relies on it. */
const keyOf = (path: string): string => path.normalize("NFC").toLowerCase();

function open({ path, bytes: saved }: PictureFile): OpenedPicture {
  if (saved.length > MAX_PICTURE_BYTES) {
    throw new PictureFault("too-large", `is larger than ${MAX_PICTURE_BYTES / 1e6} MB`, "Scale it down.");
  }
  const read = /\.svg$/i.test(path) ? { ...readSvg(saved), kind: "svg" } : { ...readRaster(saved), root: undefined };
  const bytes = read.root ? svgFile(read.root) : saved;
  const file = `${contentHash(bytes)}.${read.kind}`;
  return {
    file,
    bytes,
    picture: { file, width: read.width, height: read.height },
    drawing: read.root && drawingOf(read.root),
  };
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
  const opened = new Map<PictureFile, OpenedPicture | PictureFault>();

  function openOnce(file: PictureFile): OpenedPicture | PictureFault {
    let result = opened.get(file);
    try {
      result ??= open(file);
    } catch (error) {
      if (!(error instanceof PictureFault)) throw error;
      result = error;
    }
    opened.set(file, result);
    return result;
  }

  function find(address: string, from: string, complain: Complain): Picture | undefined {
    if (predatesPictures && !sources) return undefined;
    const path = isOutsideAddress(address) ? undefined : pathOf(plainAddress(address), from);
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
    const result = file && !refused ? openOnce(file) : undefined;
    if (!(result instanceof PictureFault)) return result?.picture;
    complain(result.code, `The picture ${quoted(path)} ${result.message}.`, result.fix);
    return undefined;
  }

  const distinct = (): OpenedPicture[] => {
    const good = [...opened.values()].flatMap((result) => (result instanceof PictureFault ? [] : result));
    return [...new Map(good.map((result) => [result.file, result])).values()];
  };
  return {
    find,
    shown: () => distinct().map(({ file, bytes }) => ({ file, bytes })),
    drawings: () => Object.fromEntries(distinct().flatMap(({ file, drawing }) => (drawing ? [[file, drawing]] : []))),
  };
}
