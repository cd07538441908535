import { collection } from "./collection.ts";

export const storedValues = collection("values");
