import { addTexts } from "./translator.ts";

// Only the pages of tools need these texts, so they come with those pages.
addTexts(import.meta.glob<object>("./*/roster.json", { eager: true, import: "default" }));
