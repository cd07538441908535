import { addTexts } from "./translator.ts";

// A rule's page only shows values. The texts for typing them come with the views that import this file.
addTexts(import.meta.glob<object>("./*/gaps.json", { eager: true, import: "default" }));
