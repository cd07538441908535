import { type Dictionary, readDictionary } from "#core/text/dictionary.ts";

let loading: Promise<Dictionary> | undefined;

/** The Polish dictionary, read once in a process. It is a `Lemmatiser` and a spelling check. */
export function loadLemmatiser(): Promise<Dictionary> {
  loading ??= import("dictionary-pl").then(({ default: { aff, dic } }) => {
    const decoder = new TextDecoder();
    return readDictionary(decoder.decode(aff), decoder.decode(dic));
  });
  return loading;
}
