import { createContext } from "react";

/** True where rule text is only read, as in a preview or on a sheet: terms and marks then offer no taps. */
export const StaticTextContext = createContext(false);
