import { createStore } from "#platform/store.ts";

/** The text in the field. Results follow this and not the address, a change of which renders the whole page. */
export const askedQuery = createStore("");

/** The query whose best result Enter has asked for. It opens when the results arrive, if they have not yet. */
export const enteredQuery = createStore<string | undefined>(undefined);
