// The file in which a game goes from one device to another. It is the game's zip, inside JSON that share sheets send as text.

import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import CRC32 from "crc-32";
import * as z from "zod/mini";
import { ID_PATTERN } from "#core/model/addresses.ts";
import type { GameSource } from "#core/model/source.ts";
import { isExtension, storedGameRef } from "#core/records/extension.ts";
import { FILE_MARKS } from "#core/records/file-kind.ts";
import type { GameIdentity } from "#core/records/imported-game.ts";
import { gameIdentitySchema } from "#core/records/schemas.ts";
import { JobError } from "#workers/messages.ts";
import { bytesOf } from "./bytes-of.ts";
import { checkZipSize, unzipFolder, ZIP_LIMITS, zipGame } from "./zip.ts";

const GAME_FILE_FORMAT = 1;
const FOLDER = "game";
const LATEST_DATE = 8.64e15;

/** The largest zip in base64, and a megabyte for the rest. */
export const GAME_FILE_BYTES = (ZIP_LIMITS.bytes * 4) / 3 + 1024 * 1024;

/** An imported game, or the documents that a player added to a bundled one. Its id is the one it was stored under. */
export interface HandedGame extends GameSource {
  /** An imported game always has one. */
  identity?: GameIdentity;
  /** When its sender last changed it. */
  updatedAt: number;
}

const headSchema = z.object({ type: z.literal(FILE_MARKS.game), format: z.int().check(z.minimum(1)) });

const fileSchema = z
  .object({
    id: z.string().check(z.refine((id) => ID_PATTERN.test(storedGameRef(id).id))),
    identity: z.optional(gameIdentitySchema),
    updatedAt: z.number().check(z.minimum(0), z.maximum(LATEST_DATE)),
    checksum: z.int(),
    zip: z.string(),
  })
  .check(z.refine((game) => isExtension(game) === (game.identity === undefined)));

function checksumOf({ id, identity, updatedAt }: Omit<HandedGame, "files">, zip: Uint8Array): number {
  return CRC32.buf(zip, CRC32.str([id, identity?.id, identity?.token, updatedAt].join(" "))) >>> 0;
}

/** `about` tells someone who opens the file as text what to do with it. A file that no device would take is refused. */
export function writeGameFile({ game, about }: { game: HandedGame; about: string }): Blob {
  const { id, identity, updatedAt } = game;
  const zip = zipGame({ ...game, id: FOLDER });
  checkZipSize(game, zip);
  const head = { type: FILE_MARKS.game, format: GAME_FILE_FORMAT, about, id, identity, updatedAt };
  return new Blob([JSON.stringify({ ...head, checksum: checksumOf(game, zip), zip: toBase64(zip) }, null, 1)]);
}

function unwrap(bytes: Uint8Array): Omit<HandedGame, "files"> & { zip: Uint8Array } {
  const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
  if (headSchema.parse(json).format > GAME_FILE_FORMAT) throw new JobError({ code: "newer-game-file" });
  const { checksum, zip: base64, ...fields } = fileSchema.parse(json);
  const zip = fromBase64(base64);
  if (checksumOf(fields, zip) !== checksum) throw new Error("The file does not have its checksum.");
  return { ...fields, zip };
}

/** Gives all that the file holds, or says why it gives nothing. */
export async function readGameFile(file: Blob): Promise<HandedGame> {
  if (file.size > GAME_FILE_BYTES) throw new JobError({ code: "too-large", bytes: file.size, limit: GAME_FILE_BYTES });
  const bytes = await bytesOf(file);
  // UTF-16 has a zero beside every Latin letter.
  if (bytes.subarray(0, 8).includes(0)) throw new JobError({ code: "resaved-game-file" });
  try {
    const { zip, ...fields } = unwrap(bytes);
    return { ...fields, ...unzipFolder(zip, `${FOLDER}/`) };
  } catch (error) {
    const isNamed = error instanceof JobError && error.failure.code !== "damaged-zip";
    throw isNamed ? error : new JobError({ code: "damaged-game-file" });
  }
}
