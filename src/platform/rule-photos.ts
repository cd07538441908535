import { collection } from "./collection.ts";

export const rulePhotos = collection("photos");
