import { addTexts } from "./translator.ts";

// A rule's page needs none of these texts, so each lazy view of the events imports this file.
addTexts(import.meta.glob<object>("./*/events.json", { eager: true, import: "default" }));
