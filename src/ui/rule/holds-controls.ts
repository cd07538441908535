import { inlineNodes } from "#core/model/passages.ts";
import type { Inline } from "#core/model/tree.ts";

/** Whether a mark's words hold something that answers a tap by itself, such as a link or a term. */
export function holdsControls(children: Inline[]): boolean {
  return inlineNodes([{ type: "paragraph", children }]).some(
    ({ type }) => !["strong", "emphasis", "colour", "icon"].includes(type),
  );
}
