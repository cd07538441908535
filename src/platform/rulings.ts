import { collection } from "./collection.ts";
import { isText, preference } from "./preference.ts";

export const notes = collection("notes");
export const storedChoices = collection("readings");

/** The name under which the last ruling was made, offered for the next. */
export const lastAuthor = preference("author", "", isText);

/** Whether the device had a ruling or an event when it last looked. Should this be lost, rulings only come a moment late. */
export const holdsRulings = preference("ruled", false, (value) => typeof value === "boolean");
