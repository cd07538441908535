import { addTexts } from "./translator.ts";

// These texts come with a game's first screen, and not with every page.
addTexts(import.meta.glob<object>("./*/front.json", { eager: true, import: "default" }));
