import { expect, test } from "vitest";
import { kindsFor } from "#core/records/note.ts";

const paragraph = (...children) => ({ type: "paragraph", children });
const notice = (kind, ...children) => ({ type: "notice", kind, children });

test.each([
  ["note", [paragraph("gap"), notice("reconstructed", paragraph("+2"))]],
  ["value", [{ type: "table", head: [[]], rows: [[[{ type: "gap", children: [] }]]] }]],
  ["value", [{ type: "list", items: [[notice("example", notice("gap"))]] }]],
])("the kind of note that is offered first follows the rule's gaps: %s", (kind, body) => {
  expect(kindsFor({ body })[0]).toBe(kind);
});
