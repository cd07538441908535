import { createContext } from "react";

/** The level of the rule or tool that is being read, which may differ from the level that the player chose. */
export const TextLevelContext = createContext<string | undefined>(undefined);
