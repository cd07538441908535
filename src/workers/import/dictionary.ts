import aff from "dictionary-pl/index.aff?raw";
import dic from "dictionary-pl/index.dic?raw";
import { readDictionary } from "#core/text/dictionary.ts";

// As a script, the dictionary is compressed by every static host. Its licence asks to be shipped with it.
export { default as licence } from "dictionary-pl/license?raw";

export default readDictionary(aff, dic);
