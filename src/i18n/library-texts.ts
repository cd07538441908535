import { addTexts } from "./translator.ts";

// The library has more text than any other feature, and a rule's page needs none of it. Each of its lazy views imports
// this file.
addTexts(import.meta.glob<object>("./*/library.json", { eager: true, import: "default" }));
