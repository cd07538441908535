import aff from "dictionary-pl/index.aff?raw";
import dic from "dictionary-pl/index.dic?raw";
import { readDictionary } from "#core/text/dictionary.ts";

// Bundled as a script, the dictionary is compressed by every static host, which a .dic file would not be.
export default readDictionary(aff, dic);
