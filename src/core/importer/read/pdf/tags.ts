import type { Dict, PdfjsCore, PdfValue, Xref } from "./pdfjs.ts";

/** Elements that lie inside a line, and say nothing of what the line is. */
const INLINE = new Set(["Span", "Link", "Em", "Strong", "Reference", "NonStruct", "Quote", "Code", "Annot", "Sub"]);
/** Elements that say more than the paragraph inside them. */
const CONTAINERS = new Set(["TD", "TH", "LBody", "TOCI", "Caption", "Note"]);
const STANDARD = /^(?:H\d?|P|L|LI|Lbl|Title|Figure|Table|TR)$/;
const DEEPEST = 8;

/** Tells what a tagged PDF calls a piece of marked content. A broken tree gives no tags. */
export function tagReader(core: PdfjsCore, xref: Xref): (owner: Dict, id: number) => string | undefined {
  const elementsOf = new WeakMap<Dict, PdfValue>();
  const root = (): PdfValue => xref.getCatalogObj().get("StructTreeRoot");
  const roleOf = (element: PdfValue): string | undefined => {
    let role = element?.get("S")?.name;
    for (let step = 0; step < DEEPEST && role && !STANDARD.test(role); step++)
      role = root().get("RoleMap")?.get(role)?.name ?? role;
    return role;
  };
  return (owner, id) => {
    try {
      if (!owner.has("StructParents")) return undefined;
      if (!elementsOf.has(owner))
        elementsOf.set(owner, new core.NumberTree(root().getRaw("ParentTree"), xref).get(owner.get("StructParents")));
      let element = xref.fetchIfRef(elementsOf.get(owner)[id]);
      for (let step = 0; step < DEEPEST && INLINE.has(roleOf(element) ?? ""); step++) element = element.get("P");
      const [role, outer = ""] = [roleOf(element), roleOf(element.get("P"))];
      return role === "P" && CONTAINERS.has(outer) ? outer : role;
    } catch {
      return undefined;
    }
  };
}
