import { addTexts } from "./translator.ts";

// These texts come with the views that show or change notes.
addTexts(import.meta.glob<object>("./*/notes.json", { eager: true, import: "default" }));
