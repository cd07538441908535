import dictionary from "dictionary-pl";
import type { RepairResult } from "#core/importer/import-document.ts";
import { readLexicon } from "#core/importer/repair/lexicon.ts";
import { repairText } from "#core/importer/repair/repair-text.ts";

/** OCR repair with the Polish dictionary. */
export function loadRepair(): (text: string) => RepairResult {
  const decoder = new TextDecoder();
  const lexicon = readLexicon(decoder.decode(dictionary.aff), decoder.decode(dictionary.dic));
  return (text) => repairText(text, lexicon);
}
