import { addTexts } from "./translator.ts";

// These texts come with the page of backups.
addTexts(import.meta.glob<object>("./*/backup.json", { eager: true, import: "default" }));
