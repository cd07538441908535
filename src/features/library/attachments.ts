import { address } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import type { Attachment } from "#core/records/attachment.ts";
import { collection } from "#platform/collection.ts";
import { useStore } from "#ui/use-store.ts";

export const attachments = collection("attachments");

/** `game` is a game's key, so an imported game never has the attachment of a bundled namesake. */
export function useAttachment(game: string): Attachment | undefined {
  return useStore(attachments)?.find(({ id }) => id === game);
}

export function attachAddress(language: Language, game: string): string {
  return `${address(language, "library")}?attach=${game}`;
}
