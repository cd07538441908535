import { addTexts } from "./translator.ts";

// These texts come with the views that show or change a sheet.
addTexts(import.meta.glob<object>("./*/sheets.json", { eager: true, import: "default" }));
