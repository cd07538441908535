import { addTexts } from "./translator.ts";

// These texts come with search's results, which load with the first tap in the field.
addTexts(import.meta.glob<object>("./*/search-results.json", { eager: true, import: "default" }));
