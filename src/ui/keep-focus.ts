import { NavigationType, useLocation, useNavigationType } from "react-router";

/** The state of an address that a field writes while the player types in it. The field keeps the focus. */
export const KEEP_FOCUS = { keepFocus: true };

/** Whether a field has just written the current address. Coming back to that address later is an ordinary visit. */
export function useKeepsFocus(): boolean {
  const { state } = useLocation();
  return useNavigationType() !== NavigationType.Pop && state?.keepFocus === true;
}
