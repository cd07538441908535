import { addTexts } from "./translator.ts";

// These texts come with the page of offline use and updates.
addTexts(import.meta.glob<object>("./*/status.json", { eager: true, import: "default" }));
