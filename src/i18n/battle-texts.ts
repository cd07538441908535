import { addTexts } from "./translator.ts";

// These texts come with a battle's page, since a rule's page needs none of them.
addTexts(import.meta.glob<object>("./*/battle.json", { eager: true, import: "default" }));
