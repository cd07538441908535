import { addTexts } from "./translator.ts";

// The lazy views that make or list rulings import this file. What a rule's page says of them is in common.json.
addTexts(import.meta.glob<object>("./*/rulings.json", { eager: true, import: "default" }));
