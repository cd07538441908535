import { addTexts } from "./translator.ts";

addTexts(import.meta.glob<object>("./*/photos.json", { eager: true, import: "default" }));
