import { collection } from "./collection.ts";

export const storedEvents = collection("events");
