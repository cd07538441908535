import { addTexts } from "./translator.ts";

// These texts come with the pages that list errata and compare editions.
addTexts(import.meta.glob<object>("./*/errata-pages.json", { eager: true, import: "default" }));
